import type { Tables } from '@patience/rules/kernel';
import type { CardBit } from '../../models/builders/bitsets/card-sets.js';
import { ALL_HOME, Foundations } from '../../models/builders/bitsets/foundations.js';
import { Network, parseWeights } from './network.js';
import type { Policy } from './policies.js';
import type { Route, VisibleState } from './visible-state.js';

const networks: Map<Policy, Network> = new Map();

export interface Guess {
  readonly route: Route;
  readonly chance: number;
}

/** Always takes the route that the network rates highest, with no look-ahead. */
export class GreedyPlayer {
  /** How many routes it has weighed, as a measure of work that is the same on every machine. */
  work: number = 0;
  private readonly foundations: Foundations;
  private readonly network: Network;

  /** @param network One that is being trained, in place of the policy's own. */
  constructor(
    readonly policy: Policy,
    tables: Tables,
    network?: Network,
  ) {
    this.foundations = Foundations.of(tables);
    this.network = network ?? networks.get(policy) ?? new Network(policy.features, parseWeights(policy.weights));
    if (!network) networks.set(policy, this.network);
  }

  /** The network's guess at the chance of winning from the end of a route. With no route there is none. */
  chanceOf(state: VisibleState | undefined): number {
    if (!state) return 0;
    return state.heights === ALL_HOME ? 1 : this.network.chance(state);
  }

  /** The routes with the network's guess for each, its favourite first. */
  ranked(routes: readonly Route[]): Guess[] {
    return routes
      .map((route) => ({ route, chance: this.chanceOf(route.state) }))
      .sort((one, other) => other.chance - (other.route.charge ?? 0) - (one.chance - (one.route.charge ?? 0)));
  }

  routesFrom(state: VisibleState): Route[] {
    const routes = this.policy.routesFrom(state, this.foundations);
    this.work += Math.max(1, routes.length) + this.policy.searchCost;
    return routes;
  }

  choicesFrom(state: VisibleState): Guess[] {
    return this.ranked(this.routesFrom(state));
  }

  /** Returns the end of the route that the network likes best, or `undefined` if there is no route. */
  choose(state: VisibleState): VisibleState | undefined {
    const routes = this.routesFrom(state);
    if (routes.length < 2) return routes[0]?.state;
    let choice = state;
    let best = -1;
    for (const route of routes) {
      const chance = this.chanceOf(route.state);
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
