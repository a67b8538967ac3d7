import { isBuilder, type AnyRules, type AnyView, type Card, type FamilyRules } from '@patience/rules';
import type { FamilyView, Move, Rules, View } from '@patience/rules';
import { positionBehind, unseenCards as unseenInFamily } from '@patience/rules/actions';
import { Board, encodeMove } from '@patience/rules/kernel';
import { playingByHints } from '../hints/play-by-hints.js';
import { hinting } from '../hints/hint.js';
import { greedyPlayerWins, playerFor } from '../value-network/choose-route.js';
import { solving } from '../../solve.js';
import { positionsAlong } from '../positions-along.js';
import { budgetsOf } from '../verdicts.js';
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

/** Compares two moves, given the order of the unseen cards. */
interface Trial {
  readonly unseen: readonly Card[];
  /** 1 if only the first move wins, -1 if only the second does, and otherwise 0. It is `undefined` once out of budget. */
  gain(order: readonly Card[], move: Move, played: Move): Work<number | undefined>;
}

function trialByHints(rules: Rules, view: View): Trial {
  return {
    unseen: unseenCards(view),
    *gain(order, move, played) {
      return (
        Number(yield* winningAfter(rules, view, order, move)) - Number(yield* winningAfter(rules, view, order, played))
      );
    },
  };
}

/** All the searches of a trial may cost as much as this many full ones. */
const SEARCHES: number = 4;

/** Hints for a game in code are too slow to play hundreds of games, so the solver judges each shuffle. */
function trialBySolver(rules: FamilyRules, view: FamilyView): Trial {
  const { quick, full } = budgetsOf(rules);
  let left = SEARCHES * full;
  return {
    unseen: unseenInFamily(rules, view),
    *gain(order, ...moves) {
      const wins: number[] = [];
      for (const move of moves) {
        const after = positionsAlong(rules, positionBehind(view, order), [move])[1];
        const { verdict, nodes } = yield* solving(rules, after, { nodes: quick, shorten: false });
        if ((left -= nodes) < 0) return undefined;
        if (verdict === 'unknown') return 0;
        wins.push(Number(verdict === 'winnable'));
      }
      yield;
      return wins[0] - wins[1];
    },
  };
}

/** Plays on after each move through the same shuffles of the unseen cards. */
function* provingBetter(trial: Trial, move: Move, played: Move): Work<boolean> {
  const random = seeded(1);
  let lead = 0;
  let differing = 0;
  for (let shuffle = 1; shuffle <= SHUFFLES; shuffle++) {
    const gain = yield* trial.gain(shuffled(trial.unseen, random), move, played);
    if (gain === undefined) break;
    lead += gain;
    differing += Math.abs(gain);
    // Every hundred shuffles, it gives up on a move that is not even half-way to the margin.
    if (shuffle % 100 === 0 && lead < (MARGIN / 2) * shuffle) return false;
  }
  return lead >= MARGIN * SHUFFLES && lead >= ERRORS * Math.sqrt(differing);
}

/** Finds a move that keeps the win, and that the player could have known to be better than the losing one. */
export function* findingBetter(
  rules: AnyRules,
  view: AnyView,
  played: Move,
  keeping: readonly Move[],
): Work<Move | null> {
  const { move } = yield* hinting(rules, view, []);
  const hinted = keeping.find((kept) => kept === move);
  const trial = isBuilder(rules) ? trialByHints(rules, view as View) : trialBySolver(rules, view as FamilyView);
  // With only one card unseen, the player can work out which it is.
  if (trial.unseen.length <= 1) return hinted ?? keeping[0] ?? null;
  return hinted && (yield* provingBetter(trial, hinted, played)) ? hinted : null;
}
