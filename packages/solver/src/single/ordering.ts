import { burdenOf } from '../chains/burden.js';
import { HOME_CARDS, NEXT, type Foundations } from '../chains/foundations.js';
import { CHAIN, NO_SPOT, SPOTS, countBits, lowestBit, tally } from '../chains/spots.js';
import type { Frontier } from '../search/frontier.js';
import { HEADS, ON_PARENT, ON_TABLE, type Tableau } from './tableau.js';

/** Fitted by `pnpm tune somerset 300`. They set the order of the search, and never its verdict. */
export const WEIGHTS = {
  column: 34,
  misplaced: 17,
  overSuit: 3,
  depth: 3,
  rank: 5,
  nextDepth: 2,
  shortest: 2,
  away: 11,
  onParent: 11,
  onTable: 3,
  homeless: 16,
  noSpace: 3,
  welcome: 2,
  covered: 9,
  coveredTwice: 28,
  lingering: 7,
  prepare: 117,
  prepareWithSpaces: 56,
  rival: 110,
  sameTable: 15,
};

/** Guesses how far a tableau is from a win. */
export class Ordering {
  private readonly burden: Int32Array;
  /** At `spot << 1 | chain`: the cards under each card, and at `spot` in `level`, how many they are. */
  private readonly below: Int32Array = new Int32Array(SPOTS << 1);
  private readonly level: Uint8Array = new Uint8Array(SPOTS);

  constructor(
    private readonly tableau: Tableau,
    private readonly foundations: Foundations,
  ) {
    const { under } = tableau.columns;
    this.burden = burdenOf(tableau.columns, WEIGHTS);
    for (let spot = 0; spot < NO_SPOT; spot++) {
      for (let below = under[spot]; below !== NO_SPOT; below = under[below]) {
        this.below[(spot << 1) | (below >> 5)] |= 1 << below;
        this.level[spot]++;
      }
    }
  }

  cost({ crowding, table }: Frontier): number {
    const { tableau, burden, below, level } = this;
    const { cards } = tableau;
    const { rows } = this.foundations;
    const row = this.foundations.rowFor(tableau.heights);
    let cost = 100 + (tableau.spaces() === 0 ? WEIGHTS.noSpace : 0);
    let shortest = 8;
    let nextDepth = 0;
    for (let chain = 0; chain < 2; chain++) {
      const heads = cards[HEADS + chain];
      for (let left = heads; left !== 0; left &= left - 1) {
        const head = (chain << 5) | lowestBit(left);
        cost += burden[head];
        shortest = Math.min(shortest, level[head]);
        for (let other = 0; other < 2; other++) {
          for (let next = below[(head << 1) | other] & rows[row + NEXT + other]; next !== 0; next &= next - 1) {
            nextDepth += level[head] - level[(other << 5) | lowestBit(next)];
          }
        }
      }
      const showing = tableau.showing(chain);
      const exposable = tableau.exposable(chain);
      const away = ~rows[row + HOME_CARDS + chain] & CHAIN;
      cost +=
        WEIGHTS.away * countBits(away) +
        WEIGHTS.onParent * countBits(cards[ON_PARENT + chain]) +
        WEIGHTS.onTable * countBits(cards[ON_TABLE + chain]) +
        WEIGHTS.homeless * countBits(tally(showing & ~heads) & ~tally(showing >> 2)) +
        WEIGHTS.covered * countBits(heads & ~exposable) +
        WEIGHTS.coveredTwice * countBits(heads & ~exposable & ~(exposable << 2)) +
        WEIGHTS.lingering * countBits(showing & rows[row + NEXT + chain]) -
        WEIGHTS.welcome * countBits(tableau.welcome(chain) & away & ~showing);
    }
    cost +=
      WEIGHTS.nextDepth * nextDepth +
      WEIGHTS.shortest * (cards[HEADS] | cards[HEADS + 1] ? shortest : 0) +
      WEIGHTS.rival * (32 - Math.clz32(table.rivals)) +
      WEIGHTS.sameTable * crowding.join(cards[ON_TABLE], cards[ON_TABLE + 1]);
    return cost | 0;
  }
}
