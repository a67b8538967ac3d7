// A real table has face-down cards that nobody knows. They get stand-ins here, so that the board can be checked like any
// other. A game with stand-ins must never leave this package: only its view does.
import { DECK, cardsWithout, rankOf, suitOf, type Card } from '@patience/rules';
import { UNKNOWN } from '../cards.js';
import { refuse } from '../read-error.js';
import type { Piles } from './piles.js';

/** A function that gives each unknown card one of those that are not listed, and leaves any other card as it is. */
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

/** A builder's piles, with stand-ins for the unknown cards, which are face down. */
export function withStandIns(piles: Piles): Piles {
  const { columns, stock = [], waste = [], cells = [], foundations, faceDown } = piles;
  const home = DECK.filter((card) => rankOf(card) <= (foundations?.[suitOf(card)] ?? 0));
  const listed = [...columns.flat(), ...stock, ...waste, ...cells.filter((card) => card !== null), ...home];
  const standIn = standInsFor(listed, DECK);
  const hidden = columns.map((cards, at) => Math.max(faceDown?.[at] ?? 0, cards.lastIndexOf(UNKNOWN) + 1));
  const bare = columns.findIndex((cards, at) => cards.length > 0 && hidden[at] === cards.length);
  if (bare >= 0) refuse(`column ${bare + 1} ends in a face-down card; turn it up, and name it`);
  return { ...piles, columns: columns.map((cards) => cards.map(standIn)), stock: stock.map(standIn), faceDown: hidden };
}
