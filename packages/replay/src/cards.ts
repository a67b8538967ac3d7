// Cards as they are typed. A real table also has face-down cards that nobody knows.
import { DECK, cardsWithout, parseCard, quote, type Card } from '@patience/rules';
import { refuse } from './read-error.js';

export type CardReader = (word: string) => Card;

/** What stands for a card that the writer did not know, or did not tell. */
export const UNKNOWN_CARD: RegExp = /^(?:##|\?\??|xx)$/i;

/** Holds such a card's place in a pile, until it gets a stand-in. */
export const UNKNOWN: Card = '??' as Card;

const HIDDEN: string =
  'hides a face-down card; a hint can do without those, but solving or playing needs every card named';

export function readCard(word: string): Card {
  return parseCard(word) ?? refuse(`${quote(word)} ${UNKNOWN_CARD.test(word) ? HIDDEN : 'is not a card'}`);
}

/**
 * A function that gives each unknown card one of those that are not listed, and leaves any other card as it is. A board
 * can then be checked like any other. A game with stand-ins must never leave this package: only its view does.
 */
export function standInsFor(listed: readonly Card[], deck: readonly Card[]): (card: Card) => Card {
  const named = listed.filter((card) => card !== UNKNOWN);
  const [extra] = cardsWithout(named, deck);
  if (extra) refuse(`the board has ${extra} ${deck.length === DECK.length ? 'twice' : 'too often'}`);
  const [unnamed, unknown] = [cardsWithout(deck, named), listed.length - named.length];
  if (unknown !== unnamed.length) {
    const advice = 'write ?? for each face-down card and each card of the stock, and list the foundations';
    refuse(`${unnamed.length} cards are not named, and ${unknown} are marked as unknown; ${advice}`);
  }
  return (card) => (card === UNKNOWN ? (unnamed.pop() as Card) : card);
}
