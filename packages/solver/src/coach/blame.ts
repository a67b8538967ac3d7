import type { Move, Rules, View } from '@patience/rules';
import { Board, encodeMove } from '@patience/rules/kernel';
import { playingOut } from './autoplay.js';
import { hinting } from './hint.js';
import { seeded, shuffled } from './random.js';
import { imagine, unseenCards } from './unseen.js';
import type { Work } from './work.js';

const SHUFFLES: number = 200;
/** A clearly better move wins at least this much more of the shuffles, and by this many standard errors. */
const MARGIN: number = 0.05;
const ERRORS: number = 3;

function* winningAfter(board: Board, move: Move): Work<number> {
  const mark = board.play(encodeMove(move));
  yield* playingOut(board);
  const { won } = board;
  board.takeBack(mark);
  return Number(won);
}

/** Plays on after each move through the same shuffles of the unseen cards. */
function* provingBetter(rules: Rules, view: View, move: Move, played: Move): Work<boolean> {
  const unseen = unseenCards(view);
  const random = seeded(1);
  let lead = 0;
  let differing = 0;
  for (let shuffle = 0; shuffle < SHUFFLES; shuffle++) {
    const board = new Board(rules, imagine(view, shuffled(unseen, random)));
    const gain = (yield* winningAfter(board, move)) - (yield* winningAfter(board, played));
    lead += gain;
    differing += Math.abs(gain);
  }
  return lead >= MARGIN * SHUFFLES && lead >= ERRORS * Math.sqrt(differing);
}

/** One of the moves that keep the win which the player could have known to be better than the losing one. */
export function* findingBetter(rules: Rules, view: View, played: Move, keeping: readonly Move[]): Work<Move | null> {
  const { move } = yield* hinting(rules, view, []);
  const hinted = keeping.find((kept) => kept === move);
  // A single unseen card is no secret.
  if (unseenCards(view).length <= 1) return hinted ?? keeping[0] ?? null;
  return hinted && (yield* provingBetter(rules, view, hinted, played)) ? hinted : null;
}
