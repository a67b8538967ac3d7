import { pilesOf, rankOf, type Card, type FamilyPosition, type FamilyRules } from '@patience/rules';

export const RANK_COUNT: number = 13;

/** Suits do not matter in these games, so a card is only its rank, from 0 for an ace. */
export const rankIndex = (card: Card): number => rankOf(card) - 1;

/** A position of Golf or TriPeaks, as numbers. The cards that are to be cleared are numbered from 0. */
export class Tableau {
  readonly wraps: boolean;
  /** For each card: its rank, its pile, and whether it is face down. */
  readonly ranks: number[] = [];
  readonly piles: string[] = [];
  readonly hidden: boolean[] = [];
  /** For each card, the cards that lie directly on it and directly under it. */
  readonly over: number[][] = [];
  readonly under: number[][] = [];
  /** The waste's top card, and then the stock in drawing order. After `time` draws, `talon[time]` has just been turned. */
  readonly talon: number[];

  constructor(rules: FamilyRules, { piles, faceDown }: FamilyPosition) {
    // TriPeaks has no such house rule, and always wraps.
    this.wraps = rules.houseRules.wrap !== 'off';
    this.talon = [...piles.waste.slice(-1), ...piles.stock.toReversed()].map(rankIndex);
    const numbers: Record<string, number | undefined> = {};
    // Going backwards, each card is numbered after those that lie on it.
    for (const { id, kind, coveredBy = [] } of pilesOf(rules).toReversed()) {
      if (kind === 'stock' || kind === 'waste') continue;
      for (let index = piles[id].length - 1; index >= 0; index--) {
        const over = [id, ...coveredBy].map((other) => numbers[other]).filter((other) => other !== undefined);
        const card = (numbers[id] = this.ranks.push(rankIndex(piles[id][index])) - 1);
        this.piles.push(id);
        this.hidden.push(index < faceDown[id]);
        this.over.push(over);
        this.under.push([]);
        for (const other of over) this.under[other].push(card);
      }
    }
  }

  /** The ranks next to any of a set of ranks. */
  neighbours(ranks: number): number {
    const beside = (ranks << 1) | (ranks >> 1);
    return (this.wraps ? beside | (ranks << 12) | (ranks >> 12) : beside) & 0x1fff;
  }
}
