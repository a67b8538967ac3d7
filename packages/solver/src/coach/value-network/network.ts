import type { VisibleState } from './visible-state.js';

/** How many hidden units a network has. `sumEight` needs a multiple of eight. */
export const UNITS: number = 16;
/** The units are leaky rectifiers, and this is their slope below zero. */
export const LEAK: number = 0.125;

/** The logistic function, near enough, in arithmetic that every JavaScript engine rounds alike, unlike `Math.exp`. */
function squash(score: number): number {
  let odds = 1 + Math.abs(score) / 64;
  for (let times = 0; times < 6; times++) odds *= odds;
  return (score < 0 ? 1 : odds) / (1 + odds);
}

/** Each weight is stored as one character. Most weights are small, so the levels are closer together near zero. */
const ZERO: number = 'S'.charCodeAt(0);
const LEVELS: number = 43;
const LARGEST: number = 2;

export function formatWeights(weights: Float32Array): string {
  const levelOf = (weight: number): number => Math.round(LEVELS * Math.sqrt(Math.min(1, Math.abs(weight) / LARGEST)));
  return Array.from(weights, (weight) => String.fromCharCode(ZERO + Math.sign(weight) * levelOf(weight))).join('');
}

export function parseWeights(text: string): Float32Array {
  return new Float32Array(text.length).map((_, at) => {
    const level = (text.charCodeAt(at) - ZERO) / LEVELS;
    return LARGEST * level * Math.abs(level);
  });
}

export const upTo = (value: number, most: number): number => (value < 0 ? 0 : value > most ? most : value);

/** Numbers the ways in which two values can stand, in no order. */
export const pairOf = (one: number, other: number): number =>
  one < other ? ((other * (other + 1)) >> 1) + one : ((one * (one + 1)) >> 1) + other;

/** Turns on the input for a combination of up to four small numbers. One that is out of range counts as the nearest in it. */
export type Inputs = (first: number, second?: number, third?: number, fourth?: number) => void;

/** Numbers a network's inputs, and lists those that one state has. Each input is either on or off. */
export class FeatureList {
  size: number = 0;
  /** There is room for more than any state can have. */
  readonly active: Int32Array = new Int32Array(512);
  count: number = 0;

  /** Reserves one input for each combination of some numbers, given how many values each can have. */
  inputs(a: number, b: number = 1, c: number = 1, d: number = 1): Inputs {
    const start = this.size;
    this.size += a * b * c * d;
    return (first, second = 0, third = 0, fourth = 0) => {
      const index = ((upTo(first, a - 1) * b + upTo(second, b - 1)) * c + upTo(third, c - 1)) * d + upTo(fourth, d - 1);
      this.active[this.count++] = start + index;
    };
  }
}

export interface FeatureSet<State = VisibleState> {
  readonly list: FeatureList;
  /** The output layer has weights of its own for each phase of a game. */
  readonly phases: number;
  /** Notes a state's features in the list, and returns its phase. */
  find(state: State): number;
}

/** Estimates the chance of winning from a state that is about to see a card. It has one hidden layer. */
export class Network<State = VisibleState> {
  /** For the last state: what its features summed to in each unit, and where its phase's row starts. Training reads them. */
  readonly sums: Float64Array = new Float64Array(UNITS);
  answer: number = 0;

  /** @param weights A row of `UNITS` for each feature, then one for each phase from the units to the answer. */
  constructor(
    readonly features: FeatureSet<State>,
    readonly weights: Float32Array,
  ) {}

  chance(state: State): number {
    const { sums, weights, features } = this;
    features.list.count = 0;
    const answer = (this.answer = (features.list.size + features.find(state)) * UNITS);
    for (let unit = 0; unit < UNITS; unit += 8) this.sumEight(unit);
    let score = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      const sum = sums[unit];
      score += weights[answer + unit] * (sum > 0 ? sum : LEAK * sum);
    }
    return squash(score);
  }

  /** Eight sums are spelled out, which keeps them in registers. */
  private sumEight(first: number): void {
    const { sums, weights } = this;
    const { active: features, count } = this.features.list;
    const units = UNITS;
    let a = 0,
      b = 0,
      c = 0,
      d = 0,
      e = 0,
      f = 0,
      g = 0,
      h = 0;
    for (let at = 0; at < count; at++) {
      const row = Math.imul(features[at], units) | first;
      a += weights[row];
      b += weights[row | 1];
      c += weights[row | 2];
      d += weights[row | 3];
      e += weights[row | 4];
      f += weights[row | 5];
      g += weights[row | 6];
      h += weights[row | 7];
    }
    sums[first] = a;
    sums[first | 1] = b;
    sums[first | 2] = c;
    sums[first | 3] = d;
    sums[first | 4] = e;
    sums[first | 5] = f;
    sums[first | 6] = g;
    sums[first | 7] = h;
  }
}
