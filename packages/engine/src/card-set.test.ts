import { DECK } from '@patience/rules';
import { expect, test } from 'vitest';
import { NO_CARDS, cardsIn, excluding, including } from './card-set.js';

test('each card joins and leaves a set without touching the others', () => {
  const all = [...DECK, ...DECK].reduce(including, NO_CARDS);
  for (const card of DECK) {
    expect(cardsIn(including(NO_CARDS, card))).toEqual([card]);
    expect(cardsIn(excluding(excluding(all, card), card))).toEqual(DECK.filter((other) => other !== card));
  }
});
