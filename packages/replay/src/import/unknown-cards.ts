// A real table has face-down cards that nobody knows. They get stand-ins here, so that the board can be checked like any
// other. A game with stand-ins must never leave this package: only its view does.
import { DECK, rankOf, suitOf, type Card } from '@patience/rules';
import { UNKNOWN } from '../cards.js';
import { refuse } from '../read-error.js';
import type { Arrangement } from './arrange.js';
import type { Piles } from './piles.js';

function fill<Board extends Piles>(piles: Board): Board {
  const { columns, stock = [], waste = [], cells = [], foundations, faceDown } = piles;
  const listed = [...columns.flat(), ...stock, ...waste, ...cells];
  const unknown = listed.filter((card) => card === UNKNOWN).length;
  const isHome = (card: Card): boolean => rankOf(card) <= (foundations?.[suitOf(card)] ?? 0);
  const unnamed = DECK.filter((card) => !listed.includes(card) && !isHome(card));
  const doubled = DECK.find((card) => listed.filter((other) => other === card).length + Number(isHome(card)) > 1);
  if (doubled) refuse(`the board has ${doubled} twice`);
  if (unknown !== unnamed.length) {
    const advice = 'write ?? for each face-down card and each card of the stock, and list the foundations';
    refuse(`${unnamed.length} cards are not named, and ${unknown} are marked as unknown; ${advice}`);
  }
  const hidden = columns.map((cards, at) => Math.max(faceDown?.[at] ?? 0, cards.lastIndexOf(UNKNOWN) + 1));
  const bare = columns.findIndex((cards, at) => cards.length > 0 && hidden[at] === cards.length);
  if (bare >= 0) refuse(`column ${bare + 1} ends in a face-down card; turn it up, and name it`);
  const standIn = (card: Card): Card => (card === UNKNOWN ? (unnamed.pop() as Card) : card);
  return { ...piles, columns: columns.map((cards) => cards.map(standIn)), stock: stock.map(standIn), faceDown: hidden };
}

/** The same piles, with the cards that they do not name in place of the unknown ones, which are face down. */
export function withStandIns(arrange: Arrangement): Arrangement {
  return (rules) => fill(arrange(rules));
}
