import { NO_BIT, lowestBit, maskIn, type CardBit } from '../../../models/builders/bitsets/card-sets.js';
import { ALL_HOME, NEXT, SAFE, stepUp, type Foundations } from '../../../models/builders/bitsets/foundations.js';
import type { Route as AnyRoute } from '../visible-state.js';
import type { OnePassState } from './state.js';

type Route = AnyRoute<OnePassState>;

/** These limits are reached only where nearly every move is possible, and there nearly any choice will do. */
const MAX_STATES: number = 1000;
const MAX_ROUTES: number = 100;

/** The cards of a chain that can be picked up. */
function available(state: OnePassState, chain: number, spaces: number): number {
  return state.exposable(chain, spaces) | maskIn(chain, state.waste?.card ?? NO_BIT);
}

/** Whether `ahead` differs from `state` only by a card that could as well go home later, when more is known. */
function canWait(foundations: Foundations, state: OnePassState, ahead: OnePassState): boolean {
  const gain = ahead.heights - state.heights;
  if (gain <= 0 || (gain & (gain - 1)) !== 0) return false;
  if (state.waste !== ahead.waste || state.heads0 !== ahead.heads0 || state.heads1 !== ahead.heads1) return false;
  const row = foundations.rowFor(state.heights);
  for (let chain = 0; chain < 2; chain++) {
    const next = foundations.rows[row + NEXT + chain] & available(state, chain, state.spaces());
    for (let left = next; left !== 0; left &= left - 1)
      if (stepUp((chain << 5) | lowestBit(left)) === gain) return true;
  }
  return false;
}

/** The states that the search under way has met. Until a card is seen, the foundations and the waste's height tell them apart. */
const met: Set<number> = new Set();

function extend(waiting: Route[], ended: Route[], before: Route, card: CardBit, home: boolean): void {
  const state = before.state.moving(card, home);
  const key = (state.heights << 6) | (state.waste?.height ?? 0);
  if (state.turning === 0 && met.size === met.add(key).size) return;
  (state.turning === 0 ? waiting : ended).push({ state, card, home, before });
}

/** Follows each move from the end of a route. Returns whether the route may instead end in a draw. */
function expand(foundations: Foundations, route: Route, waiting: Route[], ended: Route[]): boolean {
  const { state } = route;
  const { rows } = foundations;
  const row = foundations.rowFor(state.heights);
  const spaces = state.spaces();
  const free0 = available(state, 0, spaces);
  const free1 = available(state, 1, spaces);
  const [safe0, safe1] = [free0 & rows[row + SAFE], free1 & rows[row + SAFE + 1]];
  if ((safe0 | safe1) !== 0) {
    extend(waiting, ended, route, safe0 ? lowestBit(safe0) : 32 | lowestBit(safe1), true);
    return false;
  }
  for (let chain = 0; chain < 2; chain++) {
    for (let left = (chain ? free1 : free0) & rows[row + NEXT + chain]; left !== 0; left &= left - 1) {
      extend(waiting, ended, route, (chain << 5) | lowestBit(left), true);
    }
  }
  for (const { card } of state.covers) {
    if (state.placeable(card >> 5, spaces) & (1 << card)) extend(waiting, ended, route, card, false);
  }
  const top = state.waste?.card ?? NO_BIT;
  if (state.waste && state.placeable(top >> 5, spaces) & (1 << top)) extend(waiting, ended, route, top, false);
  if (state.stock === 0 || foundations.tables.rules.draw === 'any-time') return state.stock > 0;
  return !state.barsDraw(0, top, rows[row + NEXT], -1) && !state.barsDraw(1, top, rows[row + NEXT + 1], -1);
}

/** The player's real choices: every route that ends just before another card is seen, or else one that wins. */
export function routesFrom(start: OnePassState, foundations: Foundations): Route[] {
  const ended: Route[] = [];
  const waiting: Route[] = [{ state: start, card: NO_BIT, home: false, before: null }];
  met.clear();
  for (let tried = 0; waiting.length > 0 && tried < MAX_STATES && ended.length < MAX_ROUTES; tried++) {
    const route = waiting.pop() as Route;
    if (route.state.heights === ALL_HOME) return [route];
    if (expand(foundations, route, waiting, ended)) ended.push(route);
  }
  if (ended.length < 2) return ended;
  return ended.filter((route) => !ended.some((other) => canWait(foundations, other.state, route.state)));
}
