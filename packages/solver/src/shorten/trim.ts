import { CELL, FOUNDATION, NO_STEP, isNext, type Board, type Step } from '@patience/rules/kernel';
import { FREE_CELL, HOME, SPACE, cardIn, moveOf, placing, targetIn } from '../models/builders/relative-move.js';
import { toRelative, toStep, type RelativeMove } from '../models/builders/relative-move.js';
import { VerifiedLine } from '../models/builders/verified-line.js';

/** How many moves may wait for a later chance while a changed line is tried. */
const MAX_WAITING: number = 4;

/** The move itself if it is legal, or else another place in the columns for its card, or `NO_STEP`. */
function stepOrAlternative(board: Board, move: RelativeMove): Step {
  const step = toStep(board, move);
  return step !== NO_STEP || move < 0 || targetIn(move) === HOME ? step : toStep(board, placing(board, cardIn(move)));
}

/** Whether a card already lies where a move would put it, or is home and has no need to go there. */
function isDone(board: Board, move: RelativeMove, keepHome: boolean): boolean {
  if (move < 0) return false;
  const card = cardIn(move);
  const pile = board.pile[card];
  if (pile >= CELL && pile < FOUNDATION) return targetIn(move) === FREE_CELL;
  if (pile >= board.columns) return pile === FOUNDATION && (keepHome || targetIn(move) === HOME);
  return targetIn(move) === (board.index[card] > 0 ? board.cards[(pile << 6) + board.index[card] - 1] : SPACE);
}

/** Plays `first`, then `line` from an index, as nearly as it can. Returns what it played, if that wins. */
function tryLine(
  board: Board,
  first: RelativeMove | undefined,
  line: readonly RelativeMove[],
  from: number,
): RelativeMove[] | undefined {
  const played: RelativeMove[] = [];
  const waiting: RelativeMove[] = [];
  const sentHome = first !== undefined && targetIn(first) === HOME ? cardIn(first) : -1;
  let mark = Infinity;
  const play = (move: RelativeMove): boolean => {
    if (isDone(board, move, cardIn(move) === sentHome)) return true;
    const step = stepOrAlternative(board, move);
    if (step === NO_STEP) return false;
    played.push(toRelative(board, step));
    mark = Math.min(mark, board.play(step));
    return true;
  };
  if (first !== undefined) play(first);
  for (let at = from; at < line.length && waiting.length <= MAX_WAITING; at++) {
    // A card's later move replaces one that is still waiting.
    const stale = waiting.findIndex((move) => move >= 0 && cardIn(move) === cardIn(line[at]));
    if (stale >= 0) waiting.splice(stale, 1);
    if (!play(line[at])) waiting.push(line[at]);
    else for (let done; (done = waiting.findIndex(play)) >= 0;) waiting.splice(done, 1);
  }
  const { won } = board;
  board.takeBack(mark);
  return won ? played : undefined;
}

/**
 * Tries to improve the line from an index on: by dropping that move, by making its card's later move at once, or by
 * sending a card home sooner. Returns the new rest of the line, if one of those still wins.
 */
function improve(board: Board, line: readonly RelativeMove[], at: number): RelativeMove[] | undefined {
  const length = line.length - at;
  let rest = tryLine(board, undefined, line, at + 1);
  if (rest && rest.length < length) return rest;
  for (let later = line.length - 1; line[at] >= 0 && later > at; later--) {
    if (cardIn(line[later]) !== cardIn(line[at]) || toStep(board, line[later]) === NO_STEP) continue;
    rest = tryLine(board, line[later], line, at + 1);
    if (rest && rest.length < length) return rest;
  }
  for (let column = 0; targetIn(line[at]) !== HOME && column < board.columns; column++) {
    if (!isNext(board, board.top[column])) continue;
    rest = tryLine(board, moveOf(board.top[column], HOME), line, at);
    if (rest && rest.length <= length) return rest;
  }
  return undefined;
}

/** Cuts pointless moves from a win, until no move can be dropped or merged with a later one. It leaves `board` won. */
export function trim(board: Board, steps: readonly Step[]): Step[] {
  let line = steps.map((step) => {
    const move = toRelative(board, step);
    board.play(step);
    return move;
  });
  for (;;) {
    board.takeBack(0);
    const verified = new VerifiedLine(board);
    const before = line.length;
    for (let at = 0; at < line.length;) {
      const rest = improve(board, line, at);
      if (rest) line = [...line.slice(0, at), ...rest];
      else verified.play(line[at++]);
    }
    if (line.length === before) return verified.steps;
  }
}
