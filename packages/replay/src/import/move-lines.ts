// The line on which Freecell Solver names the move between two positions. If it is another move, the file was altered.
import { DECK, type Card, type Position } from '@patience/rules';
import type { PileName } from './pile-moves.js';
import type { Piles } from './piles.js';
import { spelledMove } from './printed-moves.js';
import { STANDARD_MOVE, meaningsOf } from './standard-notation.js';

function pileOf({ columns, cells = [] }: Piles, card: Card): PileName {
  const column = columns.findIndex((cards) => cards.includes(card));
  if (column >= 0) return { kind: 'column', index: column };
  return { kind: cells.includes(card) ? 'cell' : 'home', index: 0 };
}

/** A board that is printed with blanks for its free cells does not show which cell is which. */
function samePile(one: PileName, other: PileName): boolean {
  return one.kind === other.kind && (one.kind !== 'column' || one.index === other.index);
}

/** Whether a solver has printed its columns in a new order. Its lines then number them in an order that is not shown. */
export function isReordered(before: Piles, after: Piles): boolean {
  return before.columns.some(([card], at) => card && (after.columns[at]?.[0] ?? card) !== card);
}

/**
 * Whether a line names the move between two printed positions. `position` is the first of them, as it is played.
 * `parked` holds the card that the lines so far have put in each cell, and is brought up to date.
 */
export function namesMove(
  line: string,
  position: Position,
  before: Piles,
  after: Piles,
  parked: (Card | undefined)[],
): boolean {
  const moved = DECK.filter((card) => !samePile(pileOf(before, card), pileOf(after, card)));
  const [card] = moved;
  const spelled = spelledMove(line);
  const word = line.replace(/^Move:/, '').trim();
  const meanings = spelled ? [spelled] : STANDARD_MOVE.test(word) ? meaningsOf(word, position, true) : [];
  const move = meanings.find(({ from, to }) =>
    card
      ? samePile(from, pileOf(before, card)) && samePile(to, pileOf(after, card))
      : from.kind === 'cell' && to.kind === 'cell',
  );
  if (!move || (spelled && card && spelled.count !== moved.length)) return false;
  const { from, to } = move;
  const held = from.kind === 'cell' ? parked[from.index] : card;
  if (from.kind === 'cell' && card && held !== card && (held || parked.includes(card))) return false;
  if (to.kind === 'cell' && parked[to.index]) return false;
  if (from.kind === 'cell') parked[from.index] = undefined;
  if (to.kind === 'cell') parked[to.index] = held;
  return true;
}
