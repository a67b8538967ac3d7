// Klondike-Solver's deck: three digits for each card, in the order of dealing. Ranks run from 01, and suits from 1.
import { DECK, SUITS, cardOf, klondike, quote, type Card } from '@patience/rules';
import type { Piles } from '../board/piles.js';
import { refuseAt } from '../read-error.js';

/** Long enough to be meant as a deck, even with a few cards lost. */
export const DIGITS: RegExp = /\d{100,}/;

/** @throws ReadError */
export function parseDigits(text: string): Piles {
  const [deck, another] = text.matchAll(new RegExp(DIGITS, 'g'));
  const refuse = (cause: string, offset: number): never => refuseAt(text, offset, cause, 'bad-deal');
  if (another) refuse('this is a second deck; a file holds one', another.index);
  const { 0: digits, index } = deck;
  if (digits.length !== 3 * DECK.length) refuse(`a deck in digits has 156, and this has ${digits.length}`, index);
  const stock = DECK.map((_, at): Card => {
    const code = digits.slice(3 * at, 3 * at + 3);
    if (/^(0[1-9]|1[0-3])[1-4]$/.test(code)) return cardOf(Number(code.slice(0, 2)), SUITS[Number(code[2]) - 1]);
    return refuse(`${quote(code)} is not a card: a rank from 01 to 13, and a suit from 1 to 4`, index + 3 * at);
  });
  const columns: Card[][] = klondike.columns.map(() => []);
  for (const row of columns.keys()) for (const column of columns.slice(row)) column.push(stock.shift() as Card);
  return { columns, stock, faceDown: klondike.faceDown };
}
