import { isCardMove, splitMove, type Card, type Rules, type View } from '@patience/rules';
import { DRAW, NO_STEP, encodeCard, homeStep, isSafeOn, type Step, type Board } from '@patience/rules/kernel';
import { bitOf, type CardBit } from '../../models/builders/bitsets/card-sets.js';
import { playDraw } from '../../models/builders/movable-runs/expand-to-moves.js';
import { VerifiedLine } from '../../models/builders/verified-line.js';
import type { Work } from '../../work.js';
import { losingLines, type LosingMove } from '../losing-moves.js';
import { misplacedInColumns } from '../progress.js';
import { boardBehind, guessesAt, unseenCards, unseenInStock } from '../unseen.js';
import { bestInEndgame } from './endgame.js';
import { GreedyPlayer } from './greedy-player.js';
import { chargeFor, followRoute, playFirstPass } from './known-stock/draw-one.js';
import { policyFor } from './policies.js';
import { bestByRollouts } from './rollouts.js';
import { make, playsAlong, type Route, type VisibleState } from './visible-state.js';

/** Before the stock has been seen, a move is made if it is the best under all but `DISSENT` of this many shuffles. */
const SHUFFLES: number = 16;
const DISSENT: number = 2;
/** The most unseen cards with which to work out every order, and the budget for that in routes weighed. */
const ENDGAME_CARDS: number = 7;
const ENDGAME_WORK: number = 5000;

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

/**
 * When a draw turns several cards, taking one changes which others can be reached. So until the stock has been seen, the
 * only moves to make are safe ones, and those in the columns that would be best whatever it holds.
 */
function lookThroughStock(player: GreedyPlayer, board: Board, view: View): Step[] {
  const safe = homeStep(board, isSafeOn);
  if (safe !== NO_STEP) return [safe];
  const favourites = guessesAt(board.rules, view, SHUFFLES, view.stock).flatMap((guess) => {
    const [best] = player.choicesFrom(player.policy.stateOf(guess));
    const steps = best?.route.state.turning > 0 ? make(new VerifiedLine(guess), ...playsAlong(best.route)) : [DRAW];
    return steps.includes(DRAW) ? [] : [steps];
  });
  const votesFor = (steps: Step[]): number => favourites.filter((other) => other.join() === steps.join()).length;
  return favourites.find((steps) => votesFor(steps) >= SHUFFLES - DISSENT) ?? [DRAW];
}

/** The best moves up to and including one that shows a card, if the network knows this game and finds any. */
export function* planningByNetwork(
  rules: Rules,
  view: View,
  earlier: readonly View[],
  losing: readonly LosingMove[],
  effort: number,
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
    else make(line, ...playsAlong(route));
    if (route.state.turning === 0) playDraw(line);
    return line.steps;
  };
  const lost = new Set(losing.flatMap((move) => endsAfter(rules, move)).map((state) => state.hash()));
  const routes = player
    .routesFrom(player.policy.stateOf(board))
    .filter((route) => losing.length === 0 || !(lost.has(route.state.hash()) || loses(stepsOf(route))))
    .map((route) => (drawsOne ? { ...route, charge: chargeFor(stepsOf(route)) } : route));
  if (routes.length < 2) return routes.map(stepsOf).at(0);
  const unseen = bitsOf(unseenCards(view));
  const exact =
    unseen.length <= ENDGAME_CARDS ? bestInEndgame(player, routes, unseen, ENDGAME_WORK * effort) : undefined;
  return stepsOf(exact?.route ?? (yield* bestByRollouts(player, player.ranked(routes), unseen, effort)));
}
