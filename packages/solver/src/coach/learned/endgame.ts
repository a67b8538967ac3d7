import type { Spot } from '../../chains/spots.js';
import type { Outlook } from './outlook.js';
import { ranked, type Player } from './player.js';
import type { Route } from './routes.js';

/** The most unseen cards to try it with, and the budget in routes weighed. */
const CARDS: number = 7;
const WORK: number = 5000;
/** Chances that differ by less than this are equal. */
const ROUNDING: number = 1e-9;

/** A hash. Two outlooks that share one could only make a hint worse. */
export function keyOf({ showing0, showing1, heights, turning, waste, heads }: Outlook): number {
  let piles = heights * 8 + turning;
  for (let pile = waste; pile; pile = pile.below) piles = Math.imul(piles ^ pile.spot, 0x9e3779b1) ^ (piles >>> 15);
  for (const { spot, hidden } of heads) piles ^= Math.imul(spot + hidden * 64, 0x85ebca6b);
  return piles * 2 ** 21 + ((Math.imul(showing0, 0x9e3779b1) ^ Math.imul(showing1, 0xc2b2ae35)) >>> 11);
}

/**
 * The route with the best chance over every order of the unseen cards, when each later choice is made as well as it
 * can be without knowing them. `undefined` if working it out takes more than the budget.
 */
export function bestInEndgame(player: Player, first: readonly Route[], cards: readonly Spot[]): Route | undefined {
  if (cards.length > CARDS) return undefined;
  const known = new Map<number, number>();
  const limit = player.work + WORK;

  /** Exact when above `floor`: it stops as soon as it cannot be. */
  function chanceAfter(outlook: Outlook, unseen: readonly Spot[], floor: number): number {
    if (unseen.length === 0) return 1;
    const key = keyOf(outlook);
    let chance = known.get(key);
    if (chance !== undefined) return chance;
    chance = 1;
    for (const spot of unseen) {
      const rest = unseen.filter((other) => other !== spot);
      chance -= (1 - bestOf(player.routesFrom(outlook.seeing(spot)), rest).chance) / unseen.length;
      if (chance < floor + ROUNDING || player.work > limit) return 0;
    }
    known.set(key, chance);
    return chance;
  }

  function bestOf(routes: readonly Route[], unseen: readonly Spot[]): { route?: Route; chance: number } {
    const order = routes.length > 1 ? ranked(routes).map(({ route }) => route) : routes;
    let best = { route: order[0], chance: 0 };
    for (const route of order) {
      const chance = chanceAfter(route.outlook, unseen, best.chance);
      if (chance > best.chance) best = { route, chance };
      if (best.chance === 1 || player.work > limit) break;
    }
    return best;
  }

  const { route } = bestOf(first, cards);
  return player.work > limit ? undefined : route;
}
