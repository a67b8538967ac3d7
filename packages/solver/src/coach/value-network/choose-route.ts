import { isCardMove, splitMove, type Card, type Rules, type View } from '@patience/rules';
import { DRAW, NO_STEP, encodeCard, homeStep, isSafeOn, type Step, type Board } from '@patience/rules/kernel';
import { CARD_AT, bitOf, type CardBit } from '../../models/builders/bitsets/card-sets.js';
import { playDraw, playHome, playPlace } from '../../models/builders/movable-runs/expand-to-moves.js';
import { VerifiedLine } from '../../models/builders/verified-line.js';
import type { Work } from '../../work.js';
import { losingLines, type LosingMove } from '../losing-moves.js';
import { misplacedInColumns } from '../progress.js';
import { seeded, shuffled } from '../random.js';
import { boardBehind, unseenCards, unseenInStock } from '../unseen.js';
import type { Effort } from './effort.js';
import { bestInEndgame } from './endgame.js';
import { GreedyPlayer } from './greedy-player.js';
import { chargeFor, followRoute, playFirstPass } from './known-stock/draw-one.js';
import { policyFor } from './policies.js';
import { bestByRollouts } from './rollouts.js';
import type { Route, VisibleState } from './visible-state.js';

/** Before the stock has been seen, a move is made if it is the best under all but `DISSENT` of this many shuffles. */
const SHUFFLES: number = 16;
const DISSENT: number = 2;

/** Makes a player if a network knows the board's game, and the face-up cards of each column form one run. */
export function playerFor(board: Board): GreedyPlayer | undefined {
  const policy = misplacedInColumns(board) === 0 ? policyFor(board.rules) : undefined;
  return policy && new GreedyPlayer(policy, board.tables);
}

export const bitsOf = (cards: readonly Card[]): CardBit[] => cards.map((card) => bitOf(encodeCard(card)));

/** Finds the states in which a route through a losing move can end. Any other route to one of them loses too. */
function endsAfter(rules: Rules, { view, move }: LosingMove): VisibleState[] {
  const board = boardBehind(rules, view);
  const player = playerFor(board);
  if (!player || (player.policy.knowsStock && !isCardMove(move))) return [];
  const before = player.policy.stateOf(board);
  if (!isCardMove(move)) return [before];
  const { card, to } = splitMove(move);
  const after = before.moving(bitOf(encodeCard(card)), to === 'foundation');
  return after.turning > 0 ? [after] : player.routesFrom(after).map(({ state }) => state);
}

function expandToMoves(line: VerifiedLine, { before, card, home }: Route): void {
  if (!before) return;
  expandToMoves(line, before);
  (home ? playHome : playPlace)(line, CARD_AT[card]);
}

/** The best of one or more routes from the same state. */
function* choosingRoute(
  player: GreedyPlayer,
  routes: readonly Route[],
  unseen: readonly CardBit[],
  effort: Effort,
): Work<Route> {
  if (routes.length === 1) return routes[0];
  return (
    bestInEndgame(player, routes, unseen, effort.endgame)?.route ??
    (yield* bestByRollouts(player, player.ranked(routes), unseen, effort))
  );
}

/**
 * When a draw turns several cards, taking one changes which others can be reached. So until the stock has been seen, the
 * only moves to make are safe ones, and those in the columns that would be best whatever it holds.
 */
function lookThroughStock(player: GreedyPlayer, board: Board, view: View): Step[] {
  const safe = homeStep(board, isSafeOn);
  if (safe !== NO_STEP) return [safe];
  const random = seeded(view.stock);
  const votes = new Map<string, Step[][]>();
  for (let shuffle = 0; shuffle < SHUFFLES; shuffle++) {
    const line = new VerifiedLine(boardBehind(board.rules, view, shuffled(unseenCards(view), random)));
    const [best] = player.ranked(player.routesFrom(player.policy.stateOf(line.board)));
    if (!best || best.route.state.turning === 0) continue;
    expandToMoves(line, best.route);
    if (line.steps.includes(DRAW)) continue;
    const key = line.steps.join();
    votes.set(key, [...(votes.get(key) ?? []), line.steps]);
  }
  return [...votes.values()].find(({ length }) => length >= SHUFFLES - DISSENT)?.[0] ?? [DRAW];
}

/** The best moves up to and including one that shows a card, if the network knows this game and finds any. */
export function* planningByNetwork(
  rules: Rules,
  view: View,
  earlier: readonly View[],
  losing: readonly LosingMove[],
  effort: Effort,
): Work<Step[] | undefined> {
  const board = boardBehind(rules, view);
  const player = playerFor(board);
  if (!player) return undefined;
  const loses = losingLines(rules, view, earlier, losing);
  const drawsOne = player.policy.knowsStock && rules.drawCount === 1;
  if (player.policy.knowsStock && unseenInStock(board) > 0) {
    const steps = drawsOne ? playFirstPass(player, view, board, loses) : lookThroughStock(player, board, view);
    return loses(steps) ? undefined : steps;
  }
  const stepsOf = (route: Route): Step[] => {
    const line = new VerifiedLine(boardBehind(rules, view));
    if (drawsOne) followRoute(player, line, route, loses);
    else expandToMoves(line, route);
    if (route.state.turning === 0) playDraw(line);
    return line.steps;
  };
  const lost = new Set(losing.flatMap((move) => endsAfter(rules, move)).map((state) => state.hash()));
  const routes = player
    .routesFrom(player.policy.stateOf(board))
    .filter((route) => losing.length === 0 || !(lost.has(route.state.hash()) || loses(stepsOf(route))))
    .map((route) => (drawsOne ? { ...route, charge: chargeFor(stepsOf(route)) } : route));
  if (routes.length === 0) return undefined;
  return stepsOf(yield* choosingRoute(player, routes, bitsOf(unseenCards(view)), effort));
}
