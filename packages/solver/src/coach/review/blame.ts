import type { Card, Move, Rules, View } from '@patience/rules';
import { Board, encodeMove } from '@patience/rules/kernel';
import { playingByHints } from '../hints/play-by-hints.js';
import { hinting } from '../hints/hint.js';
import { greedyPlayerWins, playerFor } from '../value-network/choose-route.js';
import { seeded, shuffled } from '../random.js';
import { fillHiddenCards, unseenCards } from '../unseen.js';
import type { Work } from '../../work.js';

const SHUFFLES: number = 400;
/** To be clearly better, a move must lead by this share of the shuffles, and by this many standard errors. */
const MARGIN: number = 0.05;
const ERRORS: number = 3;

function* winningAfter(rules: Rules, view: View, order: readonly Card[], move: Move): Work<boolean> {
  const board = new Board(rules, fillHiddenCards(view, order));
  board.play(encodeMove(move));
  yield;
  const player = playerFor(board);
  if (player) return greedyPlayerWins(player, board, order);
  yield* playingByHints(board);
  return board.won;
}

/** Plays on after each move through the same shuffles of the unseen cards. */
function* provingBetter(rules: Rules, view: View, move: Move, played: Move): Work<boolean> {
  const unseen = unseenCards(view);
  const random = seeded(1);
  let lead = 0;
  let differing = 0;
  for (let shuffle = 1; shuffle <= SHUFFLES; shuffle++) {
    const order = shuffled(unseen, random);
    const gain =
      Number(yield* winningAfter(rules, view, order, move)) - Number(yield* winningAfter(rules, view, order, played));
    lead += gain;
    differing += Math.abs(gain);
    // Every hundred shuffles, it gives up on a move that is not even half-way to the margin.
    if (shuffle % 100 === 0 && lead < (MARGIN / 2) * shuffle) return false;
  }
  return lead >= MARGIN * SHUFFLES && lead >= ERRORS * Math.sqrt(differing);
}

/** Finds a move that keeps the win, and that the player could have known to be better than the losing one. */
export function* findingBetter(rules: Rules, view: View, played: Move, keeping: readonly Move[]): Work<Move | null> {
  const { move } = yield* hinting(rules, view, []);
  const hinted = keeping.find((kept) => kept === move);
  // With only one card unseen, the player can work out which it is.
  if (unseenCards(view).length <= 1) return hinted ?? keeping[0] ?? null;
  return hinted && (yield* provingBetter(rules, view, hinted, played)) ? hinted : null;
}
