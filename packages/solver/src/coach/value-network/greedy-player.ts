import { ALL_HOME, type Foundations } from '../../models/bitsets/foundations.js';
import type { CardBit } from '../../models/bitsets/card-sets.js';
import { Network, parseWeights } from './network.js';
import type { VisibleState } from './visible-state.js';
import { routesFrom, type Route } from './routes.js';
import { WEIGHTS } from './weights.js';

let network: Network | undefined;

/** The network's guess at the chance of winning from the end of a route. */
export function chanceOf(state: VisibleState): number {
  return state.heights === ALL_HOME ? 1 : (network ??= new Network(parseWeights(WEIGHTS))).chance(state);
}

export interface Guess {
  readonly route: Route;
  readonly chance: number;
}

/** The routes with the network's guess for each, its favourite first. */
export function ranked(routes: readonly Route[]): Guess[] {
  return routes
    .map((route) => ({ route, chance: chanceOf(route.state) }))
    .sort((one, other) => other.chance - one.chance);
}

/** Always takes the route that the network rates highest, with no look-ahead. */
export class GreedyPlayer {
  /** How many routes it has weighed, as a measure of work that is the same on every machine. */
  work: number = 0;

  constructor(private readonly foundations: Foundations) {}

  routesFrom(state: VisibleState): Route[] {
    const routes = routesFrom(this.foundations, state);
    this.work += Math.max(1, routes.length);
    return routes;
  }

  /** Where it would go from here, if anywhere. */
  choose(state: VisibleState): VisibleState | undefined {
    const routes = this.routesFrom(state);
    if (routes.length < 2) return routes[0]?.state;
    let choice = state;
    let best = -1;
    for (const route of routes) {
      const chance = chanceOf(route.state);
      if (chance > best) [choice, best] = [route.state, chance];
    }
    return choice;
  }

  /** Plays on from the end of a route as these cards come to light. Returns where that leads, unless no route is left. */
  playThrough(start: VisibleState | undefined, cards: readonly CardBit[]): VisibleState | undefined {
    let state = start;
    for (let at = 0; state && at < cards.length; at++) state = this.choose(state.seeing(cards[at]));
    return state;
  }
}
