// The built-in builders.
import { COMMON_RULES, type Rules } from './rules.js';

export const pasSeul: Rules = {
  ...COMMON_RULES,
  name: 'pas-seul',
  title: 'Pas Seul',
  columns: [3, 3, 3, 3, 3, 3],
  faceDown: [2, 2, 2, 2, 2, 2],
  stock: true,
  forcedAces: true,
};

export const somerset: Rules = {
  ...COMMON_RULES,
  name: 'somerset',
  title: 'Somerset',
  columns: [1, 2, 3, 4, 5, 6, 7, 8, 8, 8],
  faceDown: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
  lift: 'single-cards',
  worryBack: true,
};

export const klondike: Rules = {
  ...COMMON_RULES,
  name: 'klondike',
  title: 'Klondike',
  columns: [1, 2, 3, 4, 5, 6, 7],
  faceDown: [0, 1, 2, 3, 4, 5, 6],
  spaces: 'kings',
  stock: true,
  worryBack: true,
  redeals: 'unlimited',
};

export const freecell: Rules = {
  ...COMMON_RULES,
  name: 'freecell',
  title: 'FreeCell',
  columns: [7, 7, 7, 7, 6, 6, 6, 6],
  faceDown: [0, 0, 0, 0, 0, 0, 0, 0],
  lift: 'supermoves',
  cells: 4,
};

/** The games that the front ends put first. */
export const MAIN_GAMES: readonly Rules[] = [pasSeul, somerset, klondike, freecell];

// Relatives of the four main games. Their rules are those of the games of the same names in PySolFC.

const evenly = (columns: number, height: number, faceDown: number = 0): Pick<Rules, 'columns' | 'faceDown'> => ({
  columns: new Array<number>(columns).fill(height),
  faceDown: new Array<number>(columns).fill(faceDown),
});

const bakersGame: Rules = { ...freecell, name: 'bakers-game', title: "Baker's Game", build: 'same-suit' };
const fourFilled: Rules = { ...freecell, ...evenly(8, 6), spaces: 'kings', filledCells: 4 };
const forecell: Rules = { ...fourFilled, name: 'forecell', title: 'ForeCell' };
const eightOff: Rules = { ...fourFilled, name: 'eight-off', title: 'Eight Off', build: 'same-suit', cells: 8 };
const noCells: Rules = { ...freecell, build: 'any-suit', cells: 0 };
const westcliff: Rules = { ...pasSeul, name: 'westcliff', title: 'Westcliff', ...evenly(10, 3, 2), forcedAces: false };

export const yukon: Rules = {
  ...klondike,
  name: 'yukon',
  title: 'Yukon',
  columns: [1, 6, 7, 8, 9, 10, 11],
  lift: 'any-cards',
  stock: false,
  worryBack: false,
  redeals: 0,
};

export const CATALOGUE: readonly Rules[] = [
  bakersGame,
  eightOff,
  { ...eightOff, name: 'seahaven-towers', title: 'Seahaven Towers', ...evenly(10, 5), cells: 4, filledCells: 2 },
  forecell,
  { ...noCells, name: 'streets-and-alleys', title: 'Streets and Alleys' },
  { ...noCells, name: 'beleaguered-castle', title: 'Beleaguered Castle', ...evenly(8, 6), acesHome: true },
  { ...westcliff, name: 'eastcliff', title: 'Eastcliff', ...evenly(7, 3, 2), worryBack: true },
  westcliff,
  { ...somerset, name: 'morehead', title: 'Morehead', build: 'other-suit' },
  yukon,
];

export const BUILDERS: readonly Rules[] = [...MAIN_GAMES, ...CATALOGUE];
