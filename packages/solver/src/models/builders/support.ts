// The rule values under which each model is exact. Under any others, the solver proves no loss with it.
import type { Rules } from '@patience/rules';

/** The fields of `Rules` that only name the game or lay out the deal. A model reads the position instead. */
type Layout = 'name' | 'title' | 'columns' | 'faceDown' | 'filledCells' | 'acesHome';

type Values = { readonly [Field in Exclude<keyof Rules, Layout>]: readonly Rules[Field][] };

/** A model lists several sets of values when one rule's values depend on another's. */
type Support = readonly Values[];

/**
 * The values that every model was written with in mind, and that each narrows below. A new rule is listed here with its
 * default alone. Any other new value is listed only for the models that have been checked under it.
 */
const KNOWN: Values = {
  build: ['alternate-colours', 'same-suit', 'other-suit', 'any-suit'],
  lift: ['runs', 'single-cards', 'supermoves', 'any-cards'],
  spaces: ['anything', 'kings'],
  stock: [false, true],
  forcedAces: [false, true],
  worryBack: [false, true],
  draw: ['any-time', 'last-resort'],
  drawCount: [1, 2, 3],
  redeals: [0, 1, 2, 'unlimited'],
  cells: [0, 1, 2, 3, 4, 5, 6, 7, 8],
};

const ALTERNATING: Values = { ...KNOWN, build: ['alternate-colours'], cells: [0] };
const RUNS: Values = { ...ALTERNATING, lift: ['runs'], draw: ['any-time'] };

/** The kernel makes the moves, so a rule is supported once `Packing` holds all of a position that it depends on. */
export const GENERIC: Support = [KNOWN];

/** These two also need the stock and the waste to be empty. A supermove is only a short way to write single moves. */
export const CELLS: Support = [{ ...KNOWN, lift: ['single-cards', 'supermoves'] }];
export const SINGLE_CARD: Support = [{ ...ALTERNATING, lift: ['single-cards', 'supermoves'], spaces: ['anything'] }];

export const ANY_CARDS: Support = [{ ...ALTERNATING, lift: ['any-cards'], spaces: ['kings'], stock: [false] }];

export const ONE_PASS: Support = [
  { ...RUNS, drawCount: [1], redeals: [0] },
  { ...RUNS, drawCount: [1], redeals: [0], draw: ['last-resort'], spaces: ['anything'] },
];

/** A forced ace would leave the waste in the middle of a run of draws, so it is left to the other models. */
export const MANY_PASSES: Support = [{ ...RUNS, stock: [true], forcedAces: [false] }];

export const FREE_TALON: Support = [
  { ...RUNS, stock: [true], spaces: ['kings'], drawCount: [1], redeals: ['unlimited'] },
];

function meets(values: Values, rules: Rules): boolean {
  for (const field in values) {
    const allowed: readonly unknown[] = values[field as keyof Values];
    if (!allowed.includes(rules[field as keyof Values])) return false;
  }
  return true;
}

export function supports(support: Support, rules: Rules): boolean {
  return support.some((values) => meets(values, rules));
}
