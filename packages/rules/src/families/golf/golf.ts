import { dealInRows } from '../../cards/shuffle.js';
import { defineFamily } from '../../family/defined/define-family.js';
import type { FamilyRules } from '../../family/definition.js';
import { areEmpty, byNumber, countCards, numbered } from '../piles.js';
import { dealTalon, movesToWaste, playToWaste, whyNotTalon, whyNotToWaste } from './neighbours.js';

const COLUMNS: readonly string[] = numbered(7);

const wraps = ({ houseRules }: FamilyRules): boolean => houseRules.wrap === 'on';

export const golf: FamilyRules = defineFamily({
  name: 'golf',
  title: 'Golf',
  group: 'Quick games',
  houseRules: [{ name: 'wrap', question: 'Are ace and king neighbours?', values: ['off', 'on'] }],
  discards: ['waste'],
  layout: () => ['stock', 'waste', ...COLUMNS],
  howToPlay: (rules) => [
    'Clear the 7 columns onto the waste.',
    "A column's top card goes on the waste if it is one rank above or below the waste's top card, in any suit.",
    wraps(rules) ? 'Ace and king are neighbours.' : 'Ace and king are not neighbours.',
    'Draw from the stock one card at a time, once through.',
  ],
  deal(_, cards) {
    const columns = dealInRows(cards, new Array<number>(7).fill(5));
    return { piles: { ...byNumber(columns), ...dealTalon(cards) }, faceDown: { stock: 16 } };
  },
  moves: (rules, position) => movesToWaste(position, COLUMNS, wraps(rules)),
  play: (_, draft, action) => playToWaste(draft, action),
  isWon: (_, position) => areEmpty(position, COLUMNS),
  whyNot: (rules, position, action) => whyNotToWaste(position, action, wraps(rules)),
  distance: (_, position) => countCards(position, COLUMNS),
  whyNotPosition: (_, position) =>
    COLUMNS.some((id) => position.faceDown[id] > 0) ? 'the columns are face up' : whyNotTalon(position),
});
