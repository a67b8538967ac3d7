import { isCardMove, splitMove, viewOf, type Card } from '@patience/rules';
import { Board, WASTE, encodeCard, type Step } from '@patience/rules/kernel';
import { ALL_HOME, Foundations } from '../../models/bitsets/foundations.js';
import { CARD_AT, bitOf, type CardBit } from '../../models/bitsets/card-sets.js';
import { supports } from '../../models/model.js';
import { ONE_PASS } from '../../models/movable-runs/one-pass.js';
import { playDraw, playHome, playPlace } from '../../models/movable-runs/expand-to-moves.js';
import { VerifiedLine } from '../../models/verified-line.js';
import type { LosingMove } from '../losing-moves.js';
import { misplacedCount } from '../progress.js';
import { fillHiddenCards, unseenCards } from '../unseen.js';
import type { Work } from '../../work.js';
import { bestInEndgame } from './endgame.js';
import { VisibleState } from './visible-state.js';
import { GreedyPlayer, ranked } from './greedy-player.js';
import { routesFrom, type Route } from './routes.js';
import { bestByRollouts } from './rollouts.js';

/** Whether the network can judge a board: a movable-runs game with a stock, and only runs face up in its columns. */
export function networkApplies(board: Board): boolean {
  const { rules } = board;
  return (
    rules.stock &&
    rules.spaces === 'anything' &&
    supports(ONE_PASS, rules) &&
    misplacedCount(board) === board.height[WASTE]
  );
}

function unseenBits(board: Board): CardBit[] {
  return unseenCards(viewOf(board.toPosition())).map((card) => bitOf(encodeCard(card)));
}

/** The ends of the routes that a losing move leads to. They lose in whatever order their moves are made. */
function endsAfter(foundations: Foundations, { view, move }: LosingMove): VisibleState[] {
  const board = new Board(foundations.tables.rules, fillHiddenCards(view));
  if (!networkApplies(board)) return [];
  const before = VisibleState.of(board);
  if (!isCardMove(move)) return [before];
  const { card, to } = splitMove(move);
  const after = before.moving(bitOf(encodeCard(card)), to === 'foundation');
  return after.turning > 0 ? [after] : routesFrom(foundations, after).map(({ state }) => state);
}

function* choosingRoute(board: Board, losing: readonly LosingMove[]): Work<Route | undefined> {
  const foundations = Foundations.of(board.tables);
  const player = new GreedyPlayer(foundations);
  const lost = new Set(losing.flatMap((move) => endsAfter(foundations, move)).map((state) => state.hash()));
  const routes = player.routesFrom(VisibleState.of(board)).filter(({ state }) => !lost.has(state.hash()));
  if (routes.length < 2) return routes[0];
  const unseen = unseenBits(board);
  return bestInEndgame(player, routes, unseen) ?? (yield* bestByRollouts(player, ranked(routes), unseen));
}

function expandToMoves(line: VerifiedLine, { before, card, home }: Route): void {
  if (!before) return;
  expandToMoves(line, before);
  (home ? playHome : playPlace)(line, CARD_AT[card]);
}

/** The best moves up to and including one that shows a card, if there are any. It plays them on the board. */
export function* planningByNetwork(board: Board, losing: readonly LosingMove[]): Work<Step[] | undefined> {
  const line = new VerifiedLine(board);
  const route = yield* choosingRoute(board, losing);
  if (!route) return undefined;
  expandToMoves(line, route);
  if (route.state.turning === 0) playDraw(line);
  return line.steps;
}

/** Whether the network, with no look-ahead, wins from a board if the unseen cards come to light in this order. */
export function greedyPlayerWins(board: Board, order: readonly Card[]): boolean {
  const player = new GreedyPlayer(Foundations.of(board.tables));
  const unseen = new Set(unseenBits(board));
  const cardBits = order.map((card) => bitOf(encodeCard(card))).filter((card) => unseen.has(card));
  return player.playThrough(player.choose(VisibleState.of(board)), cardBits)?.heights === ALL_HOME;
}
