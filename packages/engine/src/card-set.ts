import { DECK, type Card } from '@patience/rules';

/**
 * A set of cards as one number, with a bit for each card of `DECK`. A game keeps one for each move, and a million lists
 * would not fit in memory. JavaScript's bit operators stop at 32 bits, so these functions use arithmetic.
 */
export type CardSet = number;

export const NO_CARDS: CardSet = 0;

function bitOf(card: Card): number {
  return 2 ** DECK.indexOf(card);
}

function has(set: CardSet, card: Card): boolean {
  return set !== NO_CARDS && Math.floor(set / bitOf(card)) % 2 === 1;
}

export function including(set: CardSet, card: Card): CardSet {
  return has(set, card) ? set : set + bitOf(card);
}

export function excluding(set: CardSet, card: Card): CardSet {
  return has(set, card) ? set - bitOf(card) : set;
}

export function cardsIn(set: CardSet): Card[] {
  return set === NO_CARDS ? [] : DECK.filter((card) => has(set, card));
}
