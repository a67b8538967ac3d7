import { parseCard, quote, type Card } from '@patience/rules';
import { refuse } from './read-error.js';

export function readCard(word: string): Card {
  return parseCard(word) ?? refuse(`${quote(word)} is not a card`);
}

/** Reads a list of cards. Angle brackets, which mark face-down cards, are ignored: the rules say which those are. */
export function parseCards(text: string): Card[] {
  return (text.match(/[^\s,;<>]+/g) ?? []).map(readCard);
}
