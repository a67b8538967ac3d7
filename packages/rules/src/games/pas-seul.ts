import type { Rules } from '../rules.js';

export const pasSeul: Rules = {
  name: 'pas-seul',
  title: 'Pas Seul',
  columns: [3, 3, 3, 3, 3, 3],
  faceDown: [2, 2, 2, 2, 2, 2],
  build: 'alternate-colours',
  lift: 'runs',
  spaces: 'anything',
  stock: true,
  forcedAces: true,
  worryBack: false,
  draw: 'any-time',
};
