import { defineFamily } from '../../family/defined/define-family.js';
import type { FamilyRules } from '../../family/definition.js';
import { pictureOf, uncoveredIn, whyNotPicture, type Place } from '../picture.js';
import { areEmpty, byNumber, countCards, numbered } from '../piles.js';
import { dealTalon, movesToWaste, playToWaste, whyNotTalon, whyNotToWaste } from './neighbours.js';

/** How far across each card lies, row by row from the peaks down. */
const ROWS: readonly (readonly number[])[] = [
  [1.5, 4.5, 7.5],
  [1, 2, 4, 5, 7, 8],
  [0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5],
  [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
];

const PLACES: readonly Place[] = pictureOf(ROWS);
const IDS: readonly string[] = numbered(PLACES.length);

export const tripeaks: FamilyRules = defineFamily({
  name: 'tripeaks',
  title: 'TriPeaks',
  group: 'Quick games',
  discards: ['waste'],
  layout: () => ['stock', 'waste', ...PLACES],
  howToPlay: () => [
    'Clear the three peaks onto the waste.',
    "A face-up card goes on the waste if it is one rank above or below the waste's top card, in any suit.",
    'Ace and king are neighbours.',
    'A face-down card turns up once both cards on it have gone.',
    'Draw from the stock one card at a time, once through.',
  ],
  deal: (_, cards) => ({
    piles: { ...byNumber(IDS.map((_, place) => [cards[place]])), ...dealTalon(cards.slice(IDS.length)) },
    faceDown: { ...byNumber(PLACES.map(({ coveredBy }) => Number(coveredBy.length > 0))), stock: 23 },
  }),
  moves: (_, position) => movesToWaste(position, uncoveredIn(position, PLACES), true),
  play: (_, draft, action) => playToWaste(draft, action),
  forced(_, position) {
    const from = uncoveredIn(position, PLACES).find((id) => position.faceDown[id] > 0);
    return from ? { type: 'turn-up', from } : undefined;
  },
  isWon: (_, position) => areEmpty(position, IDS),
  whyNot: (_, position, action) => whyNotToWaste(position, action, true),
  distance: (_, position) => countCards(position, IDS),
  countHidden: (_, position, id) => Number(!uncoveredIn(position, PLACES).includes(id)),
  whyNotPosition: (_, position) => whyNotPicture(position, PLACES) ?? whyNotTalon(position),
});
