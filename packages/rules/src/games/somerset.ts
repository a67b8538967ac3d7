import type { Rules } from '../rules.js';

export const somerset: Rules = {
  name: 'somerset',
  title: 'Somerset',
  columns: [1, 2, 3, 4, 5, 6, 7, 8, 8, 8],
  faceDown: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
  build: 'alternate-colours',
  lift: 'single-cards',
  spaces: 'anything',
  stock: false,
  forcedAces: false,
  worryBack: true,
  draw: 'any-time',
};
