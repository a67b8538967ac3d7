import { ALL_HOME, NEXT, SAFE, stepUp, type Foundations } from '../../chains/foundations.js';
import { NO_SPOT, lowestBit, type Spot } from '../../chains/spots.js';
import type { Outlook } from './outlook.js';

/** Steps from one outlook to another, the last one first. */
export interface Route {
  readonly outlook: Outlook;
  /** The card that the last step moved, and whether it went to its foundation. */
  readonly spot: Spot;
  readonly home: boolean;
  readonly before: Route | null;
}

/** These bound the work where nearly everything is possible, and so nearly any choice will do. */
const OUTLOOKS: number = 1000;
const ROUTES: number = 100;

/** Whether a card can be got at: whatever lies on it has somewhere else to go. */
function isWithinReach(outlook: Outlook, spot: Spot, spaces: number): boolean {
  if (spot === outlook.waste?.spot) return true;
  return outlook.isShowing(spot) && (spaces > 0 || (spot & 30) === 0 || outlook.welcomes(spot - 2));
}

/** The first of some cards of a chain that is within reach, or `NO_SPOT`. */
function firstWithinReach(outlook: Outlook, chain: number, cards: number, spaces: number): Spot {
  for (let left = cards; left !== 0; left &= left - 1) {
    const spot = (chain << 5) | lowestBit(left);
    if (isWithinReach(outlook, spot, spaces)) return spot;
  }
  return NO_SPOT;
}

/** Whether two outlooks differ only by a card that could as well go up later, when more is known. */
function canWait(foundations: Foundations, patient: Outlook, hasty: Outlook): boolean {
  if (patient.waste !== hasty.waste || patient.heads.length !== hasty.heads.length) return false;
  if (patient.heads.some((head, at) => head !== hasty.heads[at])) return false;
  const row = foundations.rowFor(patient.heights);
  for (let chain = 0; chain < 2; chain++) {
    for (let left = foundations.rows[row + NEXT + chain]; left !== 0; left &= left - 1) {
      const spot = (chain << 5) | lowestBit(left);
      if (patient.heights + stepUp(spot) === hasty.heights) return isWithinReach(patient, spot, patient.spaces());
    }
  }
  return false;
}

/**
 * Until a card is seen, the foundations and the height of the waste say where every card is. So this has, for each
 * state of the foundations, a bit for each height that the search under way has met.
 */
const met: Int32Array = new Int32Array(ALL_HOME + 1);

function extend(waiting: Route[], ended: Route[], before: Route, spot: Spot, home: boolean): void {
  const outlook = home ? before.outlook.sending(spot) : before.outlook.placing(spot);
  if (outlook.turning === 0) {
    const bit = 1 << (outlook.waste?.height ?? 0);
    if (met[outlook.heights] & bit) return;
    met[outlook.heights] |= bit;
  }
  (outlook.turning === 0 ? waiting : ended).push({ outlook, spot, home, before });
}

function isHasty(foundations: Foundations, ended: readonly Route[], { outlook }: Route): boolean {
  for (const other of ended) {
    const ahead = outlook.heights - other.outlook.heights;
    if (ahead > 0 && (ahead & (ahead - 1)) === 0 && canWait(foundations, other.outlook, outlook)) return true;
  }
  return false;
}

/** The player's real choices: every way to the brink of seeing another card, or else one way to win. */
export function routesFrom(foundations: Foundations, start: Outlook): Route[] {
  const { rows } = foundations;
  const atWill = foundations.tables.rules.draw === 'any-time';
  const ended: Route[] = [];
  const waiting: Route[] = [{ outlook: start, spot: NO_SPOT, home: false, before: null }];
  const tried: Route[] = [];
  let won: Route | undefined;
  while (!won && waiting.length > 0 && tried.length < OUTLOOKS && ended.length < ROUTES) {
    const route = waiting.pop() as Route;
    const { outlook } = route;
    tried.push(route);
    if (outlook.heights === ALL_HOME) won = route;
    const row = foundations.rowFor(outlook.heights);
    const spaces = outlook.spaces();
    let safe = firstWithinReach(outlook, 0, rows[row + SAFE], spaces);
    if (safe === NO_SPOT) safe = firstWithinReach(outlook, 1, rows[row + SAFE + 1], spaces);
    if (safe !== NO_SPOT) {
      extend(waiting, ended, route, safe, true);
      continue;
    }
    for (let chain = 0; chain < 2; chain++) {
      for (let left = rows[row + NEXT + chain]; left !== 0; left &= left - 1) {
        const spot = (chain << 5) | lowestBit(left);
        if (isWithinReach(outlook, spot, spaces)) extend(waiting, ended, route, spot, true);
      }
    }
    for (const { spot } of outlook.heads) {
      if (spaces > 0 || outlook.welcomes(spot)) extend(waiting, ended, route, spot, false);
    }
    const { waste } = outlook;
    if (waste && (spaces > 0 || outlook.welcomes(waste.spot))) extend(waiting, ended, route, waste.spot, false);
    if (outlook.stock > 0 && (atWill || outlook.mayDraw(rows[row + NEXT], rows[row + NEXT + 1]))) ended.push(route);
  }
  for (const { outlook } of tried) met[outlook.heights] = 0;
  for (const { outlook } of waiting) met[outlook.heights] = 0;
  if (won) return [won];
  return ended.length < 2 ? ended : ended.filter((route) => !isHasty(foundations, ended, route));
}
