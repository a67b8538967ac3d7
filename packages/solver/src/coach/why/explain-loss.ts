import { isBuilder, unseenIn, viewOf, type AnyPosition, type AnyRules } from '@patience/rules';
import type { Move, Position } from '@patience/rules';
import { Board, FOUNDATION, NO_CARD, WASTE, decodeMove, encodeMove } from '@patience/rules/kernel';
import type { CardCode, Step } from '@patience/rules/kernel';
import { solving } from '../../solve.js';
import { finish, type Work } from '../../work.js';
import { cardTo, effectOf, where, type Effect } from '../effect.js';
import { hinting } from '../hints/hint.js';
import { cardOver } from '../neighbours.js';
import { named, say } from '../phrase.js';
import { positionAfter, positionsAlong } from '../positions-along.js';
import { budgetsOf, judgingMove } from '../verdicts.js';
import { describeBlockage, lowestUnder, topmostStuck, type Loss } from './blockage.js';
import { findingReach } from './find-reach.js';
import type { Alternative, Explanation } from './why.js';

const NO_REASON: string = 'No short reason was found';
/** How much further a line goes, to show a buried card coming free. */
const FOLLOW_UP: number = 8;

/** A short win. Where cards are hidden it starts with the hint if it can, as a player could have found that move. */
export function* findingWin(rules: AnyRules, position: AnyPosition, losing: Move): Work<Move[] | undefined> {
  const { quick, full } = budgetsOf(rules);
  const hinted = unseenIn(position).length > 0 && (yield* hinting(rules, viewOf(position), [])).move;
  if (hinted && hinted !== losing) {
    const rest = yield* solving(rules, positionAfter(rules, position, hinted), { nodes: 3 * quick });
    if (rest.verdict === 'winnable') return [hinted, ...rest.moves];
  }
  const { verdict, moves } = yield* solving(rules, position, { nodes: full });
  return verdict === 'winnable' ? moves : undefined;
}

/**
 * Cuts a win off after one of its moves or, if the `buried` card comes free soon after, at that point.
 * The board must stand just before that move. It is played on, and not restored.
 */
function winUpTo(board: Board, win: readonly Step[], move: Effect, buried: CardCode): Alternative {
  const isFree = (): boolean =>
    board.pile[buried] === FOUNDATION || (board.pile[buried] <= WASTE && cardOver(board, buried) === NO_CARD);
  const rest = buried === NO_CARD || isFree() ? [] : win.slice(move.at, move.at + 1 + FOLLOW_UP);
  const later = rest.findIndex((step) => (board.play(step), isFree()));
  const when = move.at === 1 ? 'a move later' : `${move.at} moves later`;
  let words =
    move.at === 0 ? say`It moves ${cardTo(move)} in time` : say`It lets ${named(move.card)} go ${where(move)} ${when}`;
  if (later === 0) words = say`${words}, which frees ${named(buried)}`;
  if (later > 0) words = say`${words}, and frees ${named(buried)} soon after`;
  const moves = win.slice(0, move.at + Math.max(later, 0) + 1).map(decodeMove);
  return { move: moves[0], text: words.text, moves };
}

/**
 * Many cards never move in a lost game, most of them only because others do not. The root of the trouble is taken to be
 * the first of them that the win plays: each card that it plays sooner can still be played.
 */
function firstObstacle(loss: Loss, win: readonly Step[]): Explanation | undefined {
  const board = new Board(loss.before.rules, loss.before.toPosition());
  for (const [at, step] of win.entries()) {
    const way = effectOf(board, step, at);
    if (way && !loss.reach.moves(way.card)) {
      const stuck = way.carriesAny ? way.card : topmostStuck(loss, way.card);
      // The losing move may have covered the card that the win needs.
      const isCovered = stuck !== way.card;
      const buried = isCovered ? NO_CARD : lowestUnder(loss.after, stuck);
      const why = isCovered ? describeBlockage(loss, stuck, way.card) : describeBlockage(loss, stuck, buried, way);
      return { ...why, alternative: winUpTo(board, win, way, buried) };
    }
    board.play(step);
  }
  return undefined;
}

/** `explainingLoss`, for a move that is already proved to leave no win. */
export function* explainingProvedLoss(rules: AnyRules, position: AnyPosition, move: Move): Work<Explanation | null> {
  const [before, after] = positionsAlong(rules, position, [move]);
  const win = yield* findingWin(rules, before, move);
  if (!win) return null;
  const alternative = { move: win[0], text: `It wins in ${win.length} move${win.length > 1 ? 's' : ''}`, moves: win };
  const unexplained = { text: NO_REASON, ifPlayed: NO_REASON, cards: [], claim: [], alternative };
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
