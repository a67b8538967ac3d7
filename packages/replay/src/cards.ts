import { parseCard, quote, type Card } from '@patience/rules';
import { refuse } from './read-error.js';

/** What stands for a card that the writer did not know, or did not tell. */
export const UNKNOWN_CARD: RegExp = /^(?:##|\?\??|xx)$/i;

export const UNKNOWN_CARD_CAUSE: string =
  'hides a face-down card; a hint can do without those, but solving or playing needs every card named';

/** Holds such a card's place in a pile, until `withStandIns` replaces it. */
export const UNKNOWN: Card = '??' as Card;

/** Like `readCard`, for a place where a card may be unknown. */
export function readCardOrUnknown(word: string): Card {
  return UNKNOWN_CARD.test(word) ? UNKNOWN : readCard(word);
}

export function readCard(word: string): Card {
  if (UNKNOWN_CARD.test(word)) refuse(`${quote(word)} ${UNKNOWN_CARD_CAUSE}`);
  return parseCard(word) ?? refuse(`${quote(word)} is not a card`);
}

/** Reads a list of cards. Angle brackets, which mark face-down cards, are ignored: the rules say which those are. */
export function parseCards(text: string): Card[] {
  return (text.match(/[^\s,;<>]+/g) ?? []).map(readCard);
}
