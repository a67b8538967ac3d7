import type { Card, Suit } from './card.js';
import { layOut, type Deal, type Layout } from './deal.js';
import type { Rules } from './rules.js';

/** The rank on top of each foundation; 0 while it is empty. */
export type Foundations = Readonly<Record<Suit, number>>;

/** Where every card lies, hidden ones included. Give players a `View` instead. */
export interface Position extends Layout {
  /** How many cards at the bottom of each column are face down. */
  readonly faceDown: readonly number[];
  /** From the bottom card up. */
  readonly waste: readonly Card[];
  readonly foundations: Foundations;
}

/** The position as dealt, before any forced ace goes up. @throws PatienceError for a bad deal. */
export function dealPosition(rules: Rules, deal: Deal): Position {
  return { ...layOut(rules, deal), faceDown: [...rules.faceDown], waste: [], foundations: { C: 0, D: 0, H: 0, S: 0 } };
}
