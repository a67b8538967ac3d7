import { splitMove, viewOf, type Card } from '@patience/rules';
import { Board, WASTE, encodeCard, type Step } from '@patience/rules/kernel';
import { ALL_HOME, Foundations } from '../../chains/foundations.js';
import { CARD_AT, spotOf, type Spot } from '../../chains/spots.js';
import { isChained } from '../../plan.js';
import { spellDraw, spellHome, spellPlace } from '../../pooled/spelling.js';
import { Script } from '../../script.js';
import { strayCount } from '../stage.js';
import type { LosingMove } from '../plan.js';
import { imagine, unseenCards } from '../unseen.js';
import type { Work } from '../../work.js';
import { bestInEndgame, keyOf } from './endgame.js';
import { Outlook } from './outlook.js';
import { Player, ranked } from './player.js';
import { routesFrom, type Route } from './routes.js';
import { bestOnTrial } from './trials.js';

/** Whether the network can judge a board: a game with a stock whose columns can be pooled, and hold no stray card. */
export function isLearned(board: Board): boolean {
  const { rules } = board;
  return rules.stock && isChained(rules) && rules.lift === 'runs' && strayCount(board) === board.height[WASTE];
}

function unseenSpots(board: Board): Spot[] {
  return unseenCards(viewOf(board.toPosition())).map((card) => spotOf(encodeCard(card)));
}

/** The ends of the routes that a losing move leads to. They lose in whatever order their moves are made. */
function endsAfter(foundations: Foundations, { view, move }: LosingMove): Outlook[] {
  const board = new Board(foundations.tables.rules, imagine(view));
  if (!isLearned(board)) return [];
  const before = Outlook.of(board);
  if (move === 'draw') return [before];
  const { card, to } = splitMove(move);
  const spot = spotOf(encodeCard(card));
  const after = to === 'foundation' ? before.sending(spot) : before.placing(spot);
  return after.turning > 0 ? [after] : routesFrom(foundations, after).map(({ outlook }) => outlook);
}

function* choosingRoute(board: Board, losing: readonly LosingMove[]): Work<Route | undefined> {
  const foundations = Foundations.of(board.tables);
  const player = new Player(foundations);
  const lost = new Set(losing.flatMap((move) => endsAfter(foundations, move)).map(keyOf));
  const routes = player.routesFrom(Outlook.of(board)).filter(({ outlook }) => !lost.has(keyOf(outlook)));
  if (routes.length < 2) return routes[0];
  const unseen = unseenSpots(board);
  return bestInEndgame(player, routes, unseen) ?? (yield* bestOnTrial(player, ranked(routes), unseen));
}

function spell(script: Script, { before, spot, home }: Route): void {
  if (!before) return;
  spell(script, before);
  (home ? spellHome : spellPlace)(script, CARD_AT[spot]);
}

/** The best moves up to and including one that shows a card, if there are any. It plays them on the board. */
export function* planningByNetwork(board: Board, losing: readonly LosingMove[]): Work<Step[] | undefined> {
  const script = new Script(board);
  const route = yield* choosingRoute(board, losing);
  if (!route) return undefined;
  spell(script, route);
  if (route.outlook.turning === 0) spellDraw(script);
  return script.steps;
}

/** Whether the network, playing at first sight, wins from a board if the unseen cards come to light in this order. */
export function winsAtFirstSight(board: Board, order: readonly Card[]): boolean {
  const player = new Player(Foundations.of(board.tables));
  const unseen = new Set(unseenSpots(board));
  const spots = order.map((card) => spotOf(encodeCard(card))).filter((spot) => unseen.has(spot));
  return player.playThrough(player.choose(Outlook.of(board)), spots)?.heights === ALL_HOME;
}
