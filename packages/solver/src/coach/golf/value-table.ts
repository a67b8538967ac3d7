import { lowestBit } from '../../models/builders/bitsets/card-sets.js';
import type { Run } from './player.js';
import { RANK_COUNT, type Tableau } from '../../models/golf/tableau.js';

/** As many shapes as a deal of Golf has: seven columns, each of 0 to 5 cards. */
const MOST_SHAPES: number = 6 ** 7;
/** Each draw leaves a win this share of its value. */
const DISCOUNT: number = 0.7;
/** A shape has a value for each rank on the waste, and then one for drawing. */
const DRAWING: number = RANK_COUNT;
const WIDTH: number = RANK_COUNT + 1;

/**
 * The best play of face-up columns, in a simpler game where each draw is a random card of the present stock and is put back.
 * There a position is only the waste's rank and the shape, which is the columns' heights as the digits of a number.
 */
export class ValueTable {
  private readonly values: Float32Array;
  /** For each column: the ranks from the bottom up, and what one card adds to a shape. */
  private readonly columns: number[][];
  private readonly strides: number[] = [];
  private readonly start: number;

  /** A table for a tableau of face-up columns, unless it would be too large. */
  static of(tableau: Tableau, stock: readonly number[]): ValueTable | undefined {
    const { piles, over } = tableau;
    const ids = [...new Set(piles)];
    const shapes = ids.reduce((product, id) => product * (1 + piles.filter((pile) => pile === id).length), 1);
    const isColumns = over.every((cards, card) => cards.every((other) => piles[other] === piles[card]));
    return isColumns && shapes <= MOST_SHAPES ? new ValueTable(tableau, ids, stock) : undefined;
  }

  private constructor(
    private readonly tableau: Tableau,
    private readonly ids: readonly string[],
    stock: readonly number[],
  ) {
    this.columns = ids.map((id) => tableau.ranks.filter((_, card) => tableau.piles[card] === id).reverse());
    this.start = this.columns.reduce((stride, { length }) => (this.strides.push(stride), stride * (length + 1)), 1) - 1;
    this.values = new Float32Array((this.start + 1) * WIDTH).fill(1, 0, WIDTH);
    const chances = new Float64Array(RANK_COUNT);
    for (const rank of stock) chances[rank] += DISCOUNT / stock.length;
    this.fill(chances);
  }

  worthOf({ cards }: Run): number {
    return this.values[this.shapeAfter(cards) * WIDTH + DRAWING];
  }

  /** Plays a run, and then the real game by the table, with the stock in this order. Returns how many cards are left. */
  playOut({ cards }: Run, stock: readonly number[]): number {
    const { values, columns, strides, tableau } = this;
    const heights = columns.map(({ length }) => length);
    for (const card of cards) heights[this.ids.indexOf(tableau.piles[card])]--;
    let shape = this.shapeAfter(cards);
    for (let top of stock) {
      while (values[shape * WIDTH + top] > values[shape * WIDTH + DRAWING]) {
        const fits = tableau.neighbours(1 << top);
        for (let column = 0; ; column++) {
          if (heights[column] === 0) continue;
          const rank = columns[column][heights[column] - 1];
          if (!((fits >> rank) & 1) || values[(shape - strides[column]) * WIDTH + rank] !== values[shape * WIDTH + top])
            continue;
          heights[column]--;
          shape -= strides[column];
          top = rank;
          break;
        }
      }
    }
    return heights.reduce((sum, height) => sum + height, 0);
  }

  private shapeAfter(cards: readonly number[]): number {
    return cards.reduce((shape, card) => shape - this.strides[this.ids.indexOf(this.tableau.piles[card])], this.start);
  }

  /** Works up from the empty shape. The chance of each rank includes the discount. */
  private fill(chances: Float64Array): void {
    const { values, columns, strides } = this;
    const heights = columns.map(() => 0);
    const fits = Array.from(chances, (_, rank) => this.tableau.neighbours(1 << rank));
    for (let shape = 1, at = WIDTH; shape <= this.start; shape++, at += WIDTH) {
      for (let column = 0; ++heights[column] > columns[column].length; column++) heights[column] = 0;
      let playable = 0;
      for (let column = 0; column < heights.length; column++) {
        if (heights[column] === 0) continue;
        const rank = columns[column][heights[column] - 1];
        const value = values[at - strides[column] * WIDTH + rank];
        playable |= fits[rank];
        for (let tops = fits[rank]; tops; tops &= tops - 1) {
          if (value > values[at + lowestBit(tops)]) values[at + lowestBit(tops)] = value;
        }
      }
      // Drawing goes on until a card comes that is better to play on than to pass. Two rounds settle which those are.
      let drawing = 0;
      for (let round = 0; round < 2; round++) {
        let gain = 0;
        let stops = 1 - DISCOUNT;
        for (let tops = playable; tops; tops &= tops - 1) {
          const top = lowestBit(tops);
          if (values[at + top] <= drawing) continue;
          gain += chances[top] * values[at + top];
          stops += chances[top];
        }
        drawing = gain / stops;
      }
      for (let top = 0; top < WIDTH; top++) if (values[at + top] < drawing) values[at + top] = drawing;
    }
  }
}
