import { NO_STEP, type Board, type Step } from '@patience/rules/kernel';
import { HOME, SPACE, intend, intentOf, ontoParent, resolve, type Intent } from './intent.js';
import { Script } from './script.js';

const cardIn = (intent: Intent): number => (intent < 0 ? -1 : intent & 63);

/** The intent itself if it is legal, or else another place in the columns for its card, or `NO_STEP`. */
function improvise(board: Board, intent: Intent): Step {
  const step = resolve(board, intent);
  const onto = intent >> 6;
  if (step !== NO_STEP || intent < 0 || onto === HOME) return step;
  const card = cardIn(intent);
  const other = ontoParent(board, card);
  return other === NO_STEP ? resolve(board, intentOf(card, SPACE)) : other;
}

/** Whether a card already lies where an intent would put it. */
function isDone(board: Board, intent: Intent): boolean {
  if (intent < 0) return false;
  const card = cardIn(intent);
  const pile = board.pile[card];
  if (pile >= board.columns) return intent >> 6 === HOME && board.foundations[card & 3] > card >> 2;
  return intent >> 6 === (board.index[card] > 0 ? board.cards[(pile << 6) + board.index[card] - 1] : SPACE);
}

/** Plays `first`, then `line` from an index, as nearly as it can. Returns what it played, if that wins. */
function attempt(board: Board, first: Intent | undefined, line: readonly Intent[], from: number): Intent[] | undefined {
  const played: Intent[] = [];
  let mark = -1;
  for (let at = first === undefined ? from : from - 1; at < line.length; at++) {
    const intent = at < from ? (first as Intent) : line[at];
    if (isDone(board, intent)) continue;
    const step = improvise(board, intent);
    if (step === NO_STEP) break;
    played.push(intend(board, step));
    const before = board.play(step);
    if (mark < 0) mark = before;
  }
  const { won } = board;
  if (mark >= 0) board.takeBack(mark);
  return won ? played : undefined;
}

/** A shorter rest of the line: without the move at an index, or with a later move of its card made in its place. */
function shortcut(board: Board, line: readonly Intent[], at: number): Intent[] | undefined {
  const card = cardIn(line[at]);
  const shorter = (rest: Intent[] | undefined): Intent[] | undefined =>
    rest && rest.length < line.length - at ? rest : undefined;
  let rest = shorter(attempt(board, undefined, line, at + 1));
  for (let later = line.length - 1; !rest && card >= 0 && later > at; later--) {
    if (cardIn(line[later]) !== card || resolve(board, line[later]) === NO_STEP) continue;
    rest = shorter(attempt(board, line[later], line, at + 1));
  }
  return rest;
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
      const rest = shortcut(board, line, at);
      if (rest) line = [...line.slice(0, at), ...rest];
      else script.play(line[at++]);
    }
    if (line.length === before) return script.steps;
  }
}
