import { pilesOf, rankOf, type FamilyPosition, type FamilyRules } from '@patience/rules';

export const KING: number = 13;
export const PLACES: number = 28;

/**
 * A position of Pyramid, as numbers. The pyramid's places are cards 0 to 27, and the talon follows: the waste from its
 * bottom, and then the stock in drawing order. No move changes that order. The talon's kings are left out, because a
 * king can leave whenever it is in the way.
 */
export class Cards {
  /** Each card's rank, or 0 for an empty place. */
  readonly ranks: number[] = [];
  /** For each place: its pile, and the set of the places that lie on it, directly or not. */
  readonly piles: string[];
  readonly covers: number[] = new Array<number>(PLACES).fill(0);
  /** The first card of the stock, and how many times the talon can be gone through, counting this time. */
  readonly stockStart: number;
  readonly passes: number;
  /** For each card, and for the end of the stock: how many kings are drawn before it. */
  readonly kingsBefore: number[];

  constructor(rules: FamilyRules, { piles, counters }: FamilyPosition) {
    const places = pilesOf(rules).filter(({ kind }) => kind === 'place');
    this.piles = places.map(({ id }) => id);
    for (const id of this.piles) this.ranks.push(piles[id].length > 0 ? rankOf(piles[id][0]) : 0);
    for (let place = PLACES - 1; place >= 0; place--) {
      for (const id of places[place].coveredBy ?? []) this.covers[place] |= (1 << (+id - 1)) | this.covers[+id - 1];
    }
    this.stockStart = this.ranks.push(...piles.waste.map(rankOf).filter((rank) => rank !== KING));
    this.kingsBefore = new Array<number>(this.stockStart + 1).fill(0);
    for (const rank of piles.stock.map(rankOf).reverse()) {
      if (rank === KING) this.kingsBefore[this.ranks.length]++;
      else this.kingsBefore[this.ranks.push(rank)] = this.kingsBefore[this.ranks.length - 1];
    }
    this.passes = 1 + Number(rules.houseRules.redeals) - counters.redeals;
  }
}
