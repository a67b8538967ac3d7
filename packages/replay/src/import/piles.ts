import { SUITS, rankOf, suitOf, type Card, type Foundations, type Position, type Rules } from '@patience/rules';
import { refuse, type Place } from '../read-error.js';

/** The piles in another program's file, before it is known which game they belong to. */
export interface Piles {
  /** From the bottom card up. */
  readonly columns: readonly (readonly Card[])[];
  /** These are absent where the file does not say. */
  readonly faceDown?: readonly number[];
  readonly foundations?: Foundations;
  readonly cells?: readonly (Card | null)[];
  /** In drawing order. */
  readonly stock?: readonly Card[];
  readonly waste?: readonly Card[];
  readonly redeals?: number;
  readonly redealsLeft?: number;
  /** How much had to be assumed to arrange the piles so. */
  readonly doubt?: number;
  /** Only for the board text that people type. */
  readonly typed?: Typed;
}

/** How a board was written. Which of its lines are columns depends on the game, if none is marked as one. */
export interface Typed {
  readonly marked: boolean;
  /** For each column and after the last, how many blank lines come just before. */
  readonly gaps: readonly number[];
  /** The lines that were passed over: its title and its notes. */
  readonly title: string;
  /** Where a card is first given for a second time. */
  readonly doubled?: Place;
}

/** The foundations that hold these cards, and all below them. */
export function foundationsWith(cards: readonly Card[]): Foundations {
  const top = (suit: string): number =>
    cards.reduce((rank, card) => (suitOf(card) === suit ? Math.max(rank, rankOf(card)) : rank), 0);
  const [C, D, H, S] = SUITS.map(top);
  return { C, D, H, S };
}

function redealsMade({ redeals, title }: Rules, piles: Piles): number | undefined {
  const left = piles.redealsLeft;
  if (left === undefined) return piles.redeals;
  if (redeals === 'unlimited')
    refuse(`${title} has unlimited redeals, unless a house rule such as redeals=2 limits them`);
  return left <= redeals ? redeals - left : refuse(`${title} has ${redeals} redeals, so ${left} cannot be left`);
}

/** The position that some piles make in a game, with its cards unchecked. What they leave unsaid is empty. */
export function positionOf(rules: Rules, piles: Piles): Position {
  const { columns, cells, stock = [], waste = [], faceDown = columns.map(() => 0) } = piles;
  const rank = Number(rules.acesHome);
  const { foundations = { C: rank, D: rank, H: rank, S: rank } } = piles;
  return { columns, stock, cells, faceDown, waste, foundations, redeals: redealsMade(rules, piles) };
}
