import { FOUNDATION, NO_STEP, isNext, type Board, type Step } from '@patience/rules/kernel';
import { HOME, SPACE, cardIn, intend, intentOf, ontoParent, resolve, targetIn, type Intent } from './intent.js';
import { Script } from './script.js';

/** How many moves may wait for a later chance while a changed line is tried. */
const PATIENCE: number = 4;

/** The intent itself if it is legal, or else another place in the columns for its card, or `NO_STEP`. */
function improvise(board: Board, intent: Intent): Step {
  const step = resolve(board, intent);
  if (step !== NO_STEP || intent < 0 || targetIn(intent) === HOME) return step;
  const other = ontoParent(board, cardIn(intent));
  return other === NO_STEP ? resolve(board, intentOf(cardIn(intent), SPACE)) : other;
}

/** Whether a card already lies where an intent would put it, or is home and has no need to go there. */
function isDone(board: Board, intent: Intent, keepHome: boolean): boolean {
  if (intent < 0) return false;
  const card = cardIn(intent);
  const pile = board.pile[card];
  if (pile >= board.columns) return pile === FOUNDATION && (keepHome || targetIn(intent) === HOME);
  return targetIn(intent) === (board.index[card] > 0 ? board.cards[(pile << 6) + board.index[card] - 1] : SPACE);
}

/** Plays `first`, then `line` from an index, as nearly as it can. Returns what it played, if that wins. */
function attempt(board: Board, first: Intent | undefined, line: readonly Intent[], from: number): Intent[] | undefined {
  const played: Intent[] = [];
  const waiting: Intent[] = [];
  const sentHome = first !== undefined && targetIn(first) === HOME ? cardIn(first) : -1;
  let mark = Infinity;
  const play = (intent: Intent): boolean => {
    if (isDone(board, intent, cardIn(intent) === sentHome)) return true;
    const step = improvise(board, intent);
    if (step === NO_STEP) return false;
    played.push(intend(board, step));
    mark = Math.min(mark, board.play(step));
    return true;
  };
  if (first !== undefined) play(first);
  for (let at = from; at < line.length && waiting.length <= PATIENCE; at++) {
    // A card's later move replaces one that is still waiting.
    const stale = waiting.findIndex((intent) => intent >= 0 && cardIn(intent) === cardIn(line[at]));
    if (stale >= 0) waiting.splice(stale, 1);
    if (!play(line[at])) waiting.push(line[at]);
    else for (let done; (done = waiting.findIndex(play)) >= 0;) waiting.splice(done, 1);
  }
  const { won } = board;
  board.takeBack(mark);
  return won ? played : undefined;
}

/** A better rest of the line: without the move at an index, with its card's later move instead, or home sooner. */
function improve(board: Board, line: readonly Intent[], at: number): Intent[] | undefined {
  const length = line.length - at;
  let rest = attempt(board, undefined, line, at + 1);
  if (rest && rest.length < length) return rest;
  for (let later = line.length - 1; line[at] >= 0 && later > at; later--) {
    if (cardIn(line[later]) !== cardIn(line[at]) || resolve(board, line[later]) === NO_STEP) continue;
    rest = attempt(board, line[later], line, at + 1);
    if (rest && rest.length < length) return rest;
  }
  for (let column = 0; targetIn(line[at]) !== HOME && column < board.columns; column++) {
    if (!isNext(board, board.top[column])) continue;
    rest = attempt(board, intentOf(board.top[column], HOME), line, at);
    if (rest && rest.length <= length) return rest;
  }
  return undefined;
}

/** Cuts pointless moves from a win, until no move can be dropped or merged with a later one. It leaves `board` won. */
export function shorten(board: Board, steps: readonly Step[]): Step[] {
  let line = steps.map((step) => {
    const intent = intend(board, step);
    board.play(step);
    return intent;
  });
  for (;;) {
    board.takeBack(0);
    const script = new Script(board);
    const before = line.length;
    for (let at = 0; at < line.length;) {
      const rest = improve(board, line, at);
      if (rest) line = [...line.slice(0, at), ...rest];
      else script.play(line[at++]);
    }
    if (line.length === before) return script.steps;
  }
}
