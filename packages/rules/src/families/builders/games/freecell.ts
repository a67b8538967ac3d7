import { COMMON_RULES, type Rules } from '../rules.js';

export const freecell: Rules = {
  ...COMMON_RULES,
  name: 'freecell',
  title: 'FreeCell',
  columns: [7, 7, 7, 7, 6, 6, 6, 6],
  faceDown: [0, 0, 0, 0, 0, 0, 0, 0],
  lift: 'supermoves',
  cells: 4,
};
