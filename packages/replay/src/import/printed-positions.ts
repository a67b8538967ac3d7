// The moves of a solution that shows each position. They are worked out from the cards and not from the piles' numbers,
// because a solver may print the piles in another order each time.
import type { Game } from '@patience/engine';
import { DECK, quote, type Card, type Position } from '@patience/rules';
import type { Piles } from '../board/piles.js';
import { MAX_SOLUTION_MOVES } from '../limits.js';
import { ReadError, placeIn, readAt, refuse, refuseAt } from '../read-error.js';
import { carry, type PileName } from './pile-moves.js';
import { TOO_MANY_MOVES } from './printed-moves.js';
import { positionsIn } from './printed.js';
import { meaningsOf } from './standard-notation.js';

type Parked = (Card | undefined)[];
type Support = Card | 'table' | 'cell' | 'stock';

/** What each card that is not home lies on. A move changes this for one card only. */
function supportsIn({ columns, cells = [], stock = [], waste = [] }: Piles): Map<Card, Support> {
  const supports = new Map<Card, Support>();
  for (const cards of columns) cards.forEach((card, index) => supports.set(card, cards[index - 1] ?? 'table'));
  for (const card of cells) if (card) supports.set(card, 'cell');
  for (const card of [...stock, ...waste]) supports.set(card, 'stock');
  return supports;
}

/** The cards that lie on something else in one position than in another. */
function movedBetween(one: Piles, other: Piles): Card[] {
  const [before, after] = [one, other].map(supportsIn);
  return DECK.filter((card) => before.get(card) !== after.get(card));
}

/** Whether two positions differ only in the order of their piles. */
export function isRearranged(one: Piles, other: Piles): boolean {
  return movedBetween(one, other).length === 0 && String(one.stock ?? []) === String(other.stock ?? []);
}

function pileOf({ columns, cells = [] }: Piles, card: Card): PileName {
  const column = columns.findIndex((cards) => cards.includes(card));
  if (column >= 0) return { kind: 'column', index: column };
  return { kind: cells.includes(card) ? 'cell' : 'home', index: 0 };
}

/** The game after the move that leads to the next position. @throws PatienceError unless one legal move does. */
function playTo(game: Game, next: Piles): Game {
  const { columns } = game.point.position;
  const [card, another] = movedBetween(game.point.position, next);
  if (another) refuse('this position is not one move on from the one before', 'illegal');
  if (!card) return game;
  const [printed, support] = [pileOf(next, card), supportsIn(next).get(card)];
  if (!support || support === 'cell') return carry(game, card, printed);
  const takes = (column: number): boolean => column in columns && (columns[column].at(-1) ?? 'table') === support;
  const index = [printed.index, ...columns.keys()].find(takes);
  if (index === undefined) refuse(`no move puts ${card} where this position has it`, 'illegal');
  return carry(game, card, { kind: 'column', index });
}

/** A board that is printed with blanks for its free cells does not show which cell is which. */
function samePile(one: PileName, other: PileName): boolean {
  return one.kind === other.kind && (one.kind !== 'column' || one.index === other.index);
}

/** Whether a solver has printed its columns in a new order. Its lines then number them in an order that is not shown. */
function isReordered(before: Piles, after: Piles): boolean {
  return before.columns.some(([card], at) => card && (after.columns[at]?.[0] ?? card) !== card);
}

/**
 * Whether a line names the move between two printed positions. `position` is the first of them, as it is played.
 * `parked` holds the card that the lines so far have put in each cell, and is brought up to date.
 */
function namesMove(line: string, position: Position, before: Piles, after: Piles, parked: Parked): boolean {
  const moved = DECK.filter((card) => !samePile(pileOf(before, card), pileOf(after, card)));
  const [card] = moved;
  const move = meaningsOf(line.replace(/^Move:/, '').trim(), position, true).find(({ from, to }) =>
    card
      ? samePile(from, pileOf(before, card)) && samePile(to, pileOf(after, card))
      : from.kind === 'cell' && to.kind === 'cell',
  );
  // Standard notation need not say how many cards move.
  if (!move || (card && !line.startsWith('Move:') && move.count !== moved.length)) return false;
  const { from, to } = move;
  const held = from.kind === 'cell' ? parked[from.index] : card;
  if (from.kind === 'cell' && card && held !== card && (held || parked.includes(card))) return false;
  if (to.kind === 'cell' && parked[to.index]) return false;
  if (from.kind === 'cell') parked[from.index] = undefined;
  if (to.kind === 'cell') parked[to.index] = held;
  return true;
}

/** Plays the positions between two offsets of a text. If a line names another move than they show, the text was altered. */
export function playPositions(game: Game, text: string, start: number, end: number): Game {
  const parked: Parked = [];
  let [count, before, misnamed, reordered]: [number, Piles?, ReadError?, boolean?] = [0];
  for (const { offset, line, lineOffset, read } of positionsIn(text, start, end)) {
    if (count++ > MAX_SOLUTION_MOVES) refuseAt(text, offset, TOO_MANY_MOVES, 'too-large');
    const after = readAt(text, offset, read, game);
    if (before && line && !misnamed && !namesMove(line, game.point.position, before, after, parked)) {
      const cause = `${quote(line)} is not the move between the positions above and below it`;
      misnamed = new ReadError('bad-syntax', cause, placeIn(text, lineOffset), game);
    }
    if (before) game = readAt(text, offset, () => playTo(game, after), game);
    reordered ||= before && isReordered(before, after);
    before = after;
  }
  if (misnamed && !reordered) throw misnamed;
  return game;
}
