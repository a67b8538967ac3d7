import { COMMON_RULES, type Rules } from '../rules.js';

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
