// Relatives of the four main games. Their rules are those of the games of the same names in PySolFC.
import type { Rules } from '../rules.js';
import { freecell } from './freecell.js';
import { klondike } from './klondike.js';
import { pasSeul } from './pas-seul.js';
import { somerset } from './somerset.js';

const evenly = (columns: number, height: number, faceDown: number = 0): Pick<Rules, 'columns' | 'faceDown'> => ({
  columns: new Array<number>(columns).fill(height),
  faceDown: new Array<number>(columns).fill(faceDown),
});

const bakersGame: Rules = { ...freecell, name: 'bakers-game', title: "Baker's Game", build: 'same-suit' };
const forecell: Rules = {
  ...freecell,
  name: 'forecell',
  title: 'ForeCell',
  ...evenly(8, 6),
  spaces: 'kings',
  filledCells: 4,
};
const eightOff: Rules = { ...forecell, name: 'eight-off', title: 'Eight Off', build: 'same-suit', cells: 8 };
const streets: Rules = {
  ...freecell,
  name: 'streets-and-alleys',
  title: 'Streets and Alleys',
  build: 'any-suit',
  cells: 0,
};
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
  streets,
  { ...streets, name: 'beleaguered-castle', title: 'Beleaguered Castle', ...evenly(8, 6), acesHome: true },
  { ...westcliff, name: 'eastcliff', title: 'Eastcliff', ...evenly(7, 3, 2), worryBack: true },
  westcliff,
  { ...somerset, name: 'morehead', title: 'Morehead', build: 'other-suit' },
  yukon,
];
