import { ALL_HOME, type Foundations } from '../../chains/foundations.js';
import type { Spot } from '../../chains/spots.js';
import { Network, parseWeights } from './network.js';
import type { Outlook } from './outlook.js';
import { routesFrom, type Route } from './routes.js';
import { WEIGHTS } from './weights.js';

let network: Network | undefined;

/** The network's guess at the chance of winning from the end of a route. */
export function chanceOf(outlook: Outlook): number {
  return outlook.heights === ALL_HOME ? 1 : (network ??= new Network(parseWeights(WEIGHTS))).chance(outlook);
}

export interface Guess {
  readonly route: Route;
  readonly chance: number;
}

/** The routes with the network's guess for each, its favourite first. */
export function ranked(routes: readonly Route[]): Guess[] {
  return routes
    .map((route) => ({ route, chance: chanceOf(route.outlook) }))
    .sort((one, other) => other.chance - one.chance);
}

/** Plays at first sight: always the route that the network likes best. */
export class Player {
  /** How many routes it has weighed, as a measure of work that is the same on every machine. */
  work: number = 0;

  constructor(private readonly foundations: Foundations) {}

  routesFrom(outlook: Outlook): Route[] {
    const routes = routesFrom(this.foundations, outlook);
    this.work += Math.max(1, routes.length);
    return routes;
  }

  /** Where it would go from here, if anywhere. */
  choose(outlook: Outlook): Outlook | undefined {
    const routes = this.routesFrom(outlook);
    if (routes.length < 2) return routes[0]?.outlook;
    let choice = outlook;
    let best = -1;
    for (const route of routes) {
      const chance = chanceOf(route.outlook);
      if (chance > best) [choice, best] = [route.outlook, chance];
    }
    return choice;
  }

  /** Plays on from the end of a route as these cards come to light. Returns where that leads, unless to a standstill. */
  playThrough(start: Outlook | undefined, cards: readonly Spot[]): Outlook | undefined {
    let outlook = start;
    for (let at = 0; outlook && at < cards.length; at++) outlook = this.choose(outlook.seeing(cards[at]));
    return outlook;
  }
}
