import type { Card, Suit } from '../../cards/card.js';
import type { FamilyPosition } from '../../family/definition.js';
import { isPosition, layOut, type Deal, type Layout } from './deal.js';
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
  /** How many redeals have been made, once there has been one. */
  readonly redeals?: number;
}

export function dealPosition(rules: Rules, deal: Deal | FamilyPosition): Position {
  const cards = layOut(rules, deal);
  if (isPosition(cards)) return cards;
  const rank = rules.acesHome ? 1 : 0;
  const foundations = { C: rank, D: rank, H: rank, S: rank };
  return { ...cards, faceDown: [...rules.faceDown], waste: [], foundations };
}
