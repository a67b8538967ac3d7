import { COMMON_RULES, type Rules } from '../rules.js';

export const pasSeul: Rules = {
  ...COMMON_RULES,
  name: 'pas-seul',
  title: 'Pas Seul',
  columns: [3, 3, 3, 3, 3, 3],
  faceDown: [2, 2, 2, 2, 2, 2],
  stock: true,
  forcedAces: true,
};
