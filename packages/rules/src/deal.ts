import { DECK, SUITS, cardLabel, type Card } from './card.js';
import { checkedPosition } from './check-position.js';
import { deckFault } from './deck-fault.js';
import { PatienceError, quote } from './error.js';
import type { Position } from './position.js';
import type { Rules } from './rules.js';

export const MAX_DEAL: number = 2 ** 31 - 1;

/** The cards as dealt: columns from the bottom card up, and the stock in drawing order. */
export interface Layout {
  readonly columns: readonly (readonly Card[])[];
  readonly stock: readonly Card[];
  /** Only in a game with cells: each one's card, or `null` if it is free. */
  readonly cells?: readonly (Card | null)[];
}

/** What a game starts from: a deal's number, its cards, or a position in mid-game. */
export type Deal = number | Layout | Position;

/** Whether a game's first cards are a position in mid-game, and not a fresh deal. */
export function isPosition(cards: Layout): cards is Position {
  return 'foundations' in cards;
}

function checkNumber(deal: number, written: string): number {
  if (Number.isInteger(deal) && deal >= 1 && deal <= MAX_DEAL) return deal;
  throw new PatienceError('bad-deal', `a deal is a whole number from 1 to ${MAX_DEAL}, not ${quote(written)}`);
}

/** Reads a deal's number: `617`, `#617`, `1,000,000`, or PySolFC's `ms617`. @throws PatienceError for anything else. */
export function parseDealNumber(text: string): number {
  const plain = /^#?(?:ms)?(\d+|\d{1,3}([,\s]\d{3})+)$/i.test(text.trim());
  return checkNumber(plain ? Number(text.replace(/\D/g, '')) : NaN, text);
}

/** The Microsoft FreeCell shuffle. Stored deal numbers depend on it, so it never changes. */
function shuffle(deal: number): Card[] {
  const left = [...DECK];
  let seed = deal;
  return DECK.map(() => {
    seed = (Math.imul(seed, 214013) + 2531011) & MAX_DEAL;
    const index = (seed >> 16) % left.length;
    const card = left[index];
    left[index] = left[left.length - 1];
    left.pop();
    return card;
  });
}

const isDealt = ({ acesHome }: Rules, card: Card): boolean => !acesHome || card[0] !== 'A';

/** The field of a layout that holds these cards in the first of a game's cells. */
function inCells({ cells }: Rules, cards: readonly Card[]): Pick<Layout, 'cells'> | undefined {
  return cells > 0 ? { cells: new Array<null>(cells).fill(null).map((_, cell) => cards[cell] ?? null) } : undefined;
}

const cellCards = ({ cells = [] }: Layout): Card[] => cells.filter((card) => card !== null);

function dealInRows(rules: Rules, shuffled: readonly Card[]): Layout {
  const deck = rules.acesHome ? shuffled.filter((card) => isDealt(rules, card)) : shuffled;
  const columns: Card[][] = rules.columns.map(() => []);
  let dealt = 0;
  for (let row = 0, rows = Math.max(...rules.columns); row < rows; row++) {
    for (let column = 0; column < columns.length; column++) {
      if (row < rules.columns[column]) columns[column].push(deck[dealt++]);
    }
  }
  const stock = deck.slice(dealt);
  const cells = inCells(rules, stock.splice(0, rules.filledCells));
  return { columns, stock, ...cells };
}

function fault(rules: Rules, layout: Layout): string | undefined {
  const { columns, stock } = layout;
  const cells = cellCards(layout);
  const cards = [...columns.flat(), ...cells, ...stock];
  if (cards.length === 0) return 'the deal has no cards';
  const aces = rules.acesHome ? DECK.slice(0, SUITS.length) : [];
  const ace = aces.find((card) => cards.includes(card));
  if (ace) return `${ace} (${cardLabel(ace)}) starts on its foundation in ${rules.title}, and is not dealt`;
  const reason = deckFault(cards.concat(aces), 'deal');
  if (reason) return reason;
  if (columns.length !== rules.columns.length) {
    return `${rules.title} has ${rules.columns.length} columns, and the deal has ${columns.length}`;
  }
  if (cells.length !== rules.filledCells) {
    return `${rules.title} deals ${rules.filledCells} cards to cells, and the deal has ${cells.length} there`;
  }
  const wrong = columns.findIndex((column, index) => column.length !== rules.columns[index]);
  if (wrong < 0) return undefined;
  return `column ${wrong + 1} has ${columns[wrong].length} cards, and ${rules.title} deals it ${rules.columns[wrong]}`;
}

/** Whether a sound position is one that the game deals. */
function isFresh(rules: Rules, position: Position): boolean {
  const { columns, faceDown, waste, foundations, redeals } = position;
  return (
    columns.every(({ length }, at) => length === rules.columns[at] && faceDown[at] === rules.faceDown[at]) &&
    SUITS.every((suit) => foundations[suit] === Number(rules.acesHome)) &&
    cellCards(position).length === rules.filledCells &&
    waste.length === 0 &&
    !redeals
  );
}

/**
 * The cards of a numbered deal, or a checked copy of cards that were spelled out. A position stays one, unless it is
 * a fresh deal: so each start has one form.
 * @throws PatienceError for a number out of range, or cards that are not one deck laid out for this game.
 */
export function layOut(rules: Rules, deal: Deal): Layout | Position {
  if (typeof deal !== 'object') return dealInRows(rules, shuffle(checkNumber(deal, String(deal))));
  const position = isPosition(deal) && checkedPosition(rules, deal);
  if (position && !isFresh(rules, position)) return position;
  const reason = fault(rules, deal);
  if (reason) throw new PatienceError('bad-deal', reason);
  return {
    columns: deal.columns.map((column) => [...column]),
    stock: [...deal.stock],
    ...inCells(rules, cellCards(deal)),
  };
}

function textOf(cards: Layout): string {
  const played = isPosition(cards) && [cards.faceDown, cards.waste, cards.redeals ?? 0];
  return JSON.stringify([cards.columns, cards.stock, cellCards(cards).sort(), played]);
}

/** Whether two games start alike. Give it their cards as `layOut` does. */
export function sameLayout(one: Layout, other: Layout): boolean {
  return textOf(one) === textOf(other);
}
