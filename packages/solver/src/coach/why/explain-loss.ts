import { isBuilder, type AnyPosition, type AnyRules, type Move, type Position } from '@patience/rules';
import { Board, NO_CARD, WASTE, encodeMove, stepCard, stepTarget, type Step } from '@patience/rules/kernel';
import { finish, type Work } from '../../work.js';
import { effectOf } from '../effect.js';
import { positionsAlong } from '../positions-along.js';
import { judgingMove } from '../verdicts.js';
import { findingWin, wholeWin, winUpTo, type Alternative } from './alternative.js';
import { blockageOf, lowestUnder, topmostStuck, type Loss } from './blockage.js';
import { findingReach } from './find-reach.js';
import { NO_REASON, whyOf, type Why } from './why.js';

/** Why a move loses, and what would have won. */
export interface Explanation extends Why {
  readonly alternative: Alternative;
}

/**
 * Many cards never move in a lost game, most of them only because others do not. The root of the trouble is taken to be
 * the first of them that the win plays: each card that it plays sooner can still be played.
 */
function firstObstacle(loss: Loss, win: readonly Step[]): Explanation | undefined {
  const index = win.findIndex((step) => stepCard(step) !== NO_CARD && !loss.reach.moves(stepCard(step)));
  if (index < 0) return undefined;
  const board = new Board(loss.before.rules, loss.before.toPosition());
  for (const step of win.slice(0, index)) board.play(step);
  const needed = stepCard(win[index]);
  const stuck = effectOf(board, win[index]).carriesAny ? needed : topmostStuck(loss, needed);
  // The losing move has covered the card that the win needs.
  if (stuck !== needed) {
    return { ...whyOf(blockageOf(loss, stuck, needed)), alternative: winUpTo(board, win, index, NO_CARD) };
  }
  const to = stepTarget(win[index]);
  const way = { to, onto: to < WASTE ? board.top[to] : NO_CARD };
  const buried = lowestUnder(loss.after, stuck);
  return { ...whyOf(blockageOf(loss, stuck, buried, way)), alternative: winUpTo(board, win, index, buried) };
}

/** `explainingLoss`, for a move that is already proved to leave no win. */
export function* explainingProvedLoss(rules: AnyRules, position: AnyPosition, move: Move): Work<Explanation | null> {
  const [before, after] = positionsAlong(rules, position, [move]);
  const win = yield* findingWin(rules, before, move);
  if (!win) return null;
  const unexplained = { ...NO_REASON, alternative: wholeWin(win) };
  if (!isBuilder(rules)) return unexplained;
  const reach = yield* findingReach(rules, after as Position);
  const boards = { before: new Board(rules, before as Position), after: new Board(rules, after as Position) };
  return (reach && firstObstacle({ step: encodeMove(move), ...boards, reach }, win.map(encodeMove))) ?? unexplained;
}

/** `explainLoss`, as work that can be given up. */
export function* explainingLoss(rules: AnyRules, position: AnyPosition, move: Move): Work<Explanation | null> {
  const verdict = yield* judgingMove(rules, position, move);
  return verdict === 'unwinnable' ? yield* explainingProvedLoss(rules, position, move) : null;
}

/**
 * What a move makes impossible, and a move that wins in its place. It sees every card.
 *
 * @returns `null` unless the move is proved to turn a winnable position into an unwinnable one.
 * @throws PatienceError if the move is illegal.
 */
export function explainLoss(rules: AnyRules, position: AnyPosition, move: Move): Explanation | null {
  return finish(explainingLoss(rules, position, move));
}
