import { COMMON_RULES, type Rules } from '../rules.js';

export const somerset: Rules = {
  ...COMMON_RULES,
  name: 'somerset',
  title: 'Somerset',
  columns: [1, 2, 3, 4, 5, 6, 7, 8, 8, 8],
  faceDown: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
  lift: 'single-cards',
  worryBack: true,
};
