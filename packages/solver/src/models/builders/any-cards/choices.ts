import { NO_CARD, type CardCode } from '@patience/rules/kernel';
import { HOME, SPACE, cardIn, moveOf, targetIn, type RelativeMove } from '../relative-move.js';
import { KINGS, firstChild, twinOf, type Tableau } from './tableau.js';

/**
 * How a search treats positions that differ only in which of two twins holds a card.
 * - `exact` keeps them apart.
 * - `first` searches only the first that it meets. It makes legal moves alone, but may miss a win.
 * - `loose` also searches only one, but lets twins trade the cards on them at will. It misses no win, but may invent one.
 */
export type Pairing = 'exact' | 'first' | 'loose';

/** Each card has at most two parents, and a foundation. */
export const MAX_CHOICES: number = 3 * NO_CARD;

/** Writes the choices in a position, and returns how many there are. `makeChoice` may still refuse some. */
export function listChoices(tableau: Tableau, pairing: Pairing, choices: Int32Array): number {
  const { under, over, heights } = tableau;
  let count = 0;
  for (let suit = 0; suit < 4; suit++) {
    const card = (heights[suit] << 2) | suit;
    if (card >= NO_CARD || !tableau.isOpen(card)) continue;
    if (over[card] === NO_CARD || tableau.isTop(twinOf(card))) choices[count++] = moveOf(card, HOME);
  }
  for (let top = 4; top < NO_CARD; top++) {
    if (over[top] !== NO_CARD || under[top] === HOME) continue;
    const child = firstChild(top);
    if (isMovable(tableau, child, pairing)) choices[count++] = moveOf(child, top);
    if (isMovable(tableau, twinOf(child), pairing)) choices[count++] = moveOf(twinOf(child), top);
  }
  for (let king = KINGS; king < NO_CARD && tableau.spaces > 0; king++) {
    if (under[king] !== SPACE && isMovable(tableau, king, pairing)) choices[count++] = moveOf(king, SPACE);
  }
  return count;
}

function isMovable(tableau: Tableau, card: CardCode, pairing: Pairing): boolean {
  if (tableau.under[card] === HOME)
    return tableau.tables.rules.worryBack && tableau.heights[card & 3] === (card >> 2) + 1;
  return tableau.isUnplaced(card) ? !tableau.isFaceDown(card) : pairing === 'exact';
}

/**
 * Plays a card onto a top card. If that is in its own column, the column must first be split, by moving a card between
 * them to the twin of its parent.
 *
 *     4♦ 9♠ 8♥ 5♣      8♥ moves over to 9♣, and takes 5♣ with it. Then 4♦ can go onto 5♣.
 *     9♣
 */
function playOnto(tableau: Tableau, card: CardCode, top: CardCode, pairing: Pairing): boolean {
  const { under, over } = tableau;
  if (!tableau.carries(card, top)) {
    tableau.play(moveOf(card, top));
    return true;
  }
  for (let parent = top; parent !== under[card]; parent = under[parent]) {
    const twin = twinOf(parent);
    if (!tableau.isOpen(parent) || !tableau.isOpen(twin) || twin === under[card]) continue;
    const traded = over[twin];
    if ((traded !== NO_CARD && pairing !== 'loose') || tableau.carries(card, twin)) continue;
    tableau.play(moveOf(parent === top ? card : over[parent], twin));
    if (traded !== NO_CARD) tableau.play(moveOf(traded, parent));
    if (parent !== top) tableau.play(moveOf(card, top));
    return true;
  }
  return false;
}

/** Makes a choice, after any moves between twins that it needs. If it cannot be made, it changes nothing. */
export function makeChoice(tableau: Tableau, choice: RelativeMove, pairing: Pairing): boolean {
  const card = cardIn(choice);
  if (targetIn(choice) < SPACE) return playOnto(tableau, card, targetIn(choice), pairing);
  const child = targetIn(choice) === HOME ? tableau.over[card] : NO_CARD;
  if (child !== NO_CARD && !playOnto(tableau, child, twinOf(card), pairing)) return false;
  tableau.play(choice);
  return true;
}
