import { viewOf, type Card } from '@patience/rules';
import { WASTE, encodeCard, type Board, type Step } from '@patience/rules/kernel';
import { ALL_HOME, Foundations } from '../../chains/foundations.js';
import { CARD_AT, spotOf, type Spot } from '../../chains/spots.js';
import { isChained } from '../../plan.js';
import { spellDraw, spellHome, spellPlace } from '../../pooled/spelling.js';
import { Script } from '../../script.js';
import { strayCount } from '../stage.js';
import { unseenCards } from '../unseen.js';
import type { Work } from '../../work.js';
import { bestInEndgame } from './endgame.js';
import { Outlook } from './outlook.js';
import { Player, ranked } from './player.js';
import type { Route } from './routes.js';
import { bestOnTrial } from './trials.js';

/** Whether the network can judge a board: a game with a stock whose columns can be pooled, and hold no stray card. */
export function isLearned(board: Board): boolean {
  const { rules } = board;
  return rules.stock && isChained(rules) && rules.lift === 'runs' && strayCount(board) === board.height[WASTE];
}

function unseenSpots(board: Board): Spot[] {
  return unseenCards(viewOf(board.toPosition())).map((card) => spotOf(encodeCard(card)));
}

function* choosingRoute(board: Board): Work<Route | undefined> {
  const player = new Player(Foundations.of(board.tables));
  const routes = player.routesFrom(Outlook.of(board));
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
export function* planningByNetwork(board: Board): Work<Step[] | undefined> {
  const script = new Script(board);
  const route = yield* choosingRoute(board);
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
