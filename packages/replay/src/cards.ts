import { parseCard, quote, type Card } from '@patience/rules';
import { refuse } from './read-error.js';

/** What stands for a card that the writer did not know, or did not tell. */
export const UNKNOWN_CARD: RegExp = /^(?:##|\?\??|xx)$/i;

export function readCard(word: string): Card {
  if (UNKNOWN_CARD.test(word)) {
    refuse(`${quote(word)} hides a face-down card; a game needs every card named, the face-down ones too`);
  }
  return parseCard(word) ?? refuse(`${quote(word)} is not a card`);
}

/** Reads a list of cards. Angle brackets, which mark face-down cards, are ignored: the rules say which those are. */
export function parseCards(text: string): Card[] {
  return (text.match(/[^\s,;<>]+/g) ?? []).map(readCard);
}
