import { RANK_COUNT, type Tableau } from '../../models/golf/tableau.js';
import type { Run } from './player.js';

/** As many shapes as a deal of Golf has: seven columns, each of 0 to 5 cards. */
const MOST_SHAPES: number = 6 ** 7;
/** Each draw leaves a win this share of its value. */
const DISCOUNT: number = 0.7;

/** Stands for the rank of no card. */
const NONE: number = RANK_COUNT;
/** The chance of drawing each rank, with the discount. */
const chances: Float64Array = new Float64Array(RANK_COUNT);
/** In the shape that is being worked out: for each rank on the waste, the value of the best card to play on it. */
const playing: Float64Array = new Float64Array(NONE + 1);
/** And for each column: its height, the two ranks that take its top card, and the rank of the last card that left it. */
const [heights, higher, lower, gone]: Int32Array[] = Array.from({ length: 4 }, () => new Int32Array(32));

/**
 * The best play of face-up columns, in a simpler game where each draw is a random card of the present stock and is put back.
 * There a position is only the waste's rank and the shape, which is the columns' heights as the digits of a number.
 */
export class ValueTable {
  /** For each shape: the value of having come to it by a card of each column, and last the value of drawing. */
  private readonly values: Float32Array;
  private readonly width: number;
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
    this.width = ids.length + 1;
    this.values = new Float32Array((this.start + 1) * this.width).fill(1, 0, this.width);
    chances.fill(0);
    for (const rank of stock) chances[rank] += DISCOUNT / stock.length;
    ids.forEach((_, column) => this.setHeight(column, 0));
    for (let shape = 1; shape <= this.start; shape++) {
      let column = 0;
      while (heights[column] === this.columns[column].length) this.setHeight(column++, 0);
      this.setHeight(column, heights[column] + 1);
      this.fill(shape);
    }
  }

  worthOf({ cards }: Run): number {
    return this.values[(this.shapeAfter(cards) + 1) * this.width - 1];
  }

  /** Plays a run, and then the real game by the table, with the stock in this order. Returns how many cards are left. */
  playOut({ cards }: Run, stock: readonly number[]): number {
    const { values, width, columns, strides, tableau } = this;
    columns.forEach(({ length }, column) => (heights[column] = length));
    for (const card of cards) heights[this.ids.indexOf(tableau.piles[card])]--;
    for (let shape = this.shapeAfter(cards), drawn = 0, top = stock[0]; drawn < stock.length;) {
      const fits = tableau.neighbours(1 << top);
      let best = -1;
      for (let column = 0, most = values[(shape + 1) * width - 1]; column < columns.length; column++) {
        if (heights[column] === 0 || ((fits >> columns[column][heights[column] - 1]) & 1) === 0) continue;
        const value = values[(shape - strides[column]) * width + column];
        if (value > most) [best, most] = [column, value];
      }
      if (best >= 0) shape -= strides[best];
      top = best >= 0 ? columns[best][--heights[best]] : stock[++drawn];
    }
    return columns.reduce((sum, _, column) => sum + heights[column], 0);
  }

  private shapeAfter(cards: readonly number[]): number {
    return cards.reduce((shape, card) => shape - this.strides[this.ids.indexOf(this.tableau.piles[card])], this.start);
  }

  private setHeight(column: number, height: number): void {
    const cards = this.columns[column];
    const fits = height === 0 ? 0 : this.tableau.neighbours(1 << cards[height - 1]);
    heights[column] = height;
    higher[column] = 31 - Math.clz32(fits);
    lower[column] = 31 - Math.clz32(fits & -fits);
    gone[column] = height < cards.length ? cards[height] : NONE;
  }

  /** Works out a shape from the smaller ones. */
  private fill(shape: number): void {
    const { values, width, strides } = this;
    for (let top = 0; top < NONE; top++) playing[top] = 0;
    for (let column = 0; column < width - 1; column++) {
      if (heights[column] === 0) continue;
      const value = values[(shape - strides[column]) * width + column];
      if (value > playing[higher[column]]) playing[higher[column]] = value;
      if (value > playing[lower[column]]) playing[lower[column]] = value;
    }
    // Drawing goes on until a card comes that is better to play on than to pass. Two rounds settle which those are.
    let drawing = 0;
    for (let round = 0; round < 2; round++) {
      let gain = 0;
      let stops = 1 - DISCOUNT;
      for (let top = 0; top < NONE; top++) {
        // A branch here could not be predicted, and would take longer than the multiplication.
        const chance = chances[top] * +(playing[top] > drawing);
        gain += chance * playing[top];
        stops += chance;
      }
      drawing = gain / stops;
    }
    for (let column = 0; column < width - 1; column++) {
      const value = playing[gone[column]];
      values[shape * width + column] = value * +(value > drawing) + drawing * +(value <= drawing);
    }
    values[(shape + 1) * width - 1] = drawing;
  }
}
