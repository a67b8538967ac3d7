// The one list of a game's piles. The kernel, the notation, the web table and the terminal all read it.
import { SUIT_NAMES, cardOf, suitOf, type Card, type Suit } from './card.js';
import { isCardMove, splitMove, type CardMove, type Move } from './move.js';
import type { Rules } from './rules.js';
import type { View } from './view.js';

/** Columns go by their numbers, as in a move. */
export type PileId = 'stock' | 'waste' | `c${number}` | `f${Suit}` | `${number}`;

export interface Pile {
  readonly id: PileId;
  readonly kind: 'stock' | 'waste' | 'cell' | 'foundation' | 'column';
  /** Its place among the piles of its kind, from 0. */
  readonly index: number;
  /** As it is spoken: "column 3", "hearts foundation". */
  readonly name: string;
  /** What follows the dash in a move to this pile. No card can be moved to a pile without one. */
  readonly target?: 'f' | 'c' | `${number}`;
  readonly suit?: Suit;
}

/** A pile, and what a player sees of it. */
export interface PileView extends Pile {
  readonly faceDown: number;
  /** The face-up cards, from the bottom one up. */
  readonly cards: readonly Card[];
}

/** What decides the piles. `Rules` will do, and a table that has only a view can make one from it. */
export interface TableShape {
  readonly columns: readonly unknown[];
  readonly stock: boolean;
  readonly cells?: number;
}

/** Left to right, with the colours alternating. */
const FOUNDATION_ORDER: readonly Suit[] = ['S', 'H', 'C', 'D'];

/** A game's piles, in reading order. */
export function pilesOf({ columns, stock, cells = 0 }: TableShape): Pile[] {
  const talon = stock ? (['stock', 'waste'] as const) : [];
  return [
    ...talon.map((kind): Pile => ({ id: kind, kind, index: 0, name: kind })),
    ...Array.from({ length: cells }, (_, index): Pile => {
      return { id: `c${index + 1}`, kind: 'cell', index, name: `cell ${index + 1}`, target: 'c' };
    }),
    ...FOUNDATION_ORDER.map((suit, index): Pile => {
      return { id: `f${suit}`, kind: 'foundation', index, name: `${SUIT_NAMES[suit]} foundation`, target: 'f', suit };
    }),
    ...columns.map((_, index): Pile => {
      const id = `${index + 1}` as const;
      return { id, kind: 'column', index, name: `column ${id}`, target: id };
    }),
  ];
}

export function viewOfPile(view: View, pile: Pile): PileView {
  const { kind, index, suit } = pile;
  if (kind === 'column') return { ...pile, ...view.columns[index] };
  if (kind === 'stock') return { ...pile, faceDown: view.stock, cards: [] };
  if (kind === 'cell') return { ...pile, faceDown: 0, cards: [view.cells?.[index] ?? []].flat() };
  const cards = suit ? Array.from({ length: view.foundations[suit] }, (_, at) => cardOf(at + 1, suit)) : view.waste;
  return { ...pile, faceDown: 0, cards };
}

/** How many more times the waste may be turned over: `Infinity` if there is no limit. */
export function redealsLeft({ redeals }: Rules, view: View): number {
  return redeals === 'unlimited' ? Infinity : redeals - (view.redeals ?? 0);
}

/** That number in words: "2 redeals left". */
export function describeRedeals(left: number): string {
  return left === Infinity ? 'unlimited redeals' : `${left || 'no'} redeal${left === 1 ? '' : 's'} left`;
}

/** The move that puts a card on a pile. Any foundation stands for the card's own, and any cell for a free one. */
export function moveOnto(card: Card, { target }: Pile): CardMove | undefined {
  return target && `${card}-${target}`;
}

/**
 * The card that a move takes, if it names one, and the pile on which the player makes it. For a move to a cell that is
 * the first one free in `view`, or without a view the first.
 */
export function endsOf(move: Move, view?: View): { card?: Card; target: PileId } {
  if (!isCardMove(move)) return { target: 'stock' };
  const { card, to } = splitMove(move);
  if (to === 'cell') return { card, target: `c${Math.max(view?.cells?.indexOf(null) ?? 0, 0) + 1}` };
  return { card, target: to === 'foundation' ? `f${suitOf(card)}` : `${to + 1}` };
}
