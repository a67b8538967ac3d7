import { DECK, SUITS, cardLabel, type Card } from '../../cards/card.js';
import { dealInRows, shuffle } from '../../cards/shuffle.js';
import { deckFault } from '../../cards/deck-fault.js';
import { PatienceError } from '../../error.js';
import type { FamilyPosition } from '../../family/definition.js';
import { checkedPosition } from './check-position.js';
import type { Position } from './position.js';
import type { Rules } from './rules.js';

/** The cards as dealt: columns from the bottom card up, and the stock in drawing order. */
export interface Layout {
  readonly columns: readonly (readonly Card[])[];
  readonly stock: readonly Card[];
  /** Only in a game with cells: each one's card, or `null` if it is free. */
  readonly cells?: readonly (Card | null)[];
}

/** What a game starts from: a deal's number, its cards, or a position in mid-game. */
export type Deal = number | Layout | Position;

/** Whether a builder's first cards are a position in mid-game, and not a fresh deal. */
export function isPosition(cards: Layout | FamilyPosition): cards is Position {
  return 'foundations' in cards;
}

const isDealt = ({ acesHome }: Rules, card: Card): boolean => !acesHome || card[0] !== 'A';

/** The field of a layout that holds these cards in the first of a game's cells. */
function inCells({ cells }: Rules, cards: readonly Card[]): Pick<Layout, 'cells'> | undefined {
  return cells > 0 ? { cells: new Array<null>(cells).fill(null).map((_, cell) => cards[cell] ?? null) } : undefined;
}

const cellCards = ({ cells = [] }: Layout): Card[] => cells.filter((card) => card !== null);

function dealShuffled(rules: Rules, shuffled: Card[]): Layout {
  const stock = rules.acesHome ? shuffled.filter((card) => isDealt(rules, card)) : shuffled;
  const columns = dealInRows(stock, rules.columns);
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

/** A position stays one, unless it is a fresh deal: so each start has one form. */
export function layOut(rules: Rules, deal: Deal | FamilyPosition): Layout | Position {
  if (typeof deal !== 'object') return dealShuffled(rules, shuffle(DECK, deal));
  if ('piles' in deal) throw new PatienceError('bad-deal', `these cards are not laid out for ${rules.title}`);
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

function textOf(cards: Layout | FamilyPosition): string {
  if ('piles' in cards) return JSON.stringify([cards.piles, cards.faceDown, cards.counters]);
  const played = isPosition(cards) && [cards.faceDown, cards.waste, cards.redeals ?? 0];
  return JSON.stringify([cards.columns, cards.stock, cellCards(cards).sort(), played]);
}

/** Whether two games start alike. Give it their cards as `layOut` does. */
export function sameLayout(one: Layout | FamilyPosition, other: Layout | FamilyPosition): boolean {
  return textOf(one) === textOf(other);
}
