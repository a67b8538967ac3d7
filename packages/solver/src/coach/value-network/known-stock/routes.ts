import { NO_BIT, countBits, lowestBit, withTwins, type CardBit } from '../../../models/builders/bitsets/card-sets.js';
import { NEXT, RETURNABLE, SAFE } from '../../../models/builders/bitsets/foundations.js';
import { isInThisPass } from '../../../models/builders/movable-runs/talon.js';
import type { Route } from '../visible-state.js';
import type { KnownStockState } from './state.js';

/** The search stops after this many states, or at the larger limit while it has found no route. */
const ENOUGH_STATES: number = 300;
const MAX_STATES: number = 3000;

interface Node extends Route<KnownStockState> {
  /** For each chain, the heads that could have been placed, and those that could have gone home, earlier on the way. */
  placed0: number;
  placed1: number;
  sent0: number;
  sent1: number;
}

/** Each chain's cards that are in the talon, and those of them that draws and a redeal can bring to the top. */
const inTalon: Int32Array = new Int32Array(2);
const inReach: Int32Array = new Int32Array(2);

function findTalon({ setting: { row, drawCount }, left, waste }: KnownStockState): void {
  inTalon[0] = inTalon[1] = inReach[0] = inReach[1] = 0;
  const count = countBits(left);
  for (let rest = left, place = 1; rest !== 0; rest &= rest - 1, place++) {
    const card = row[lowestBit(rest)];
    inTalon[card >> 5] |= 1 << card;
    if (place % drawCount === 0 || isInThisPass(place, count, waste, drawCount)) inReach[card >> 5] |= 1 << card;
  }
}

/** The cards that some of `children` could be built on, directly or through cards of the `talon`. */
function parentsThrough(children: number, talon: number): number {
  let wanted = 0;
  for (let more = children; more !== 0; more &= talon) wanted |= more = (withTwins(more) << 2) & ~wanted;
  return wanted;
}

/** Finds routes breadth first, so that each is as short as it can be. */
class RouteSearch {
  readonly routes: Route<KnownStockState>[] = [];
  readonly nodes: Node[] = [];
  private readonly known: Map<number, Node> = new Map();

  add(before: Node | null, state: KnownStockState, card: CardBit, home: boolean): void {
    if (state.turning > 0) return void this.routes.push({ state, card, home, before });
    const key =
      (Math.imul(state.left ^ (state.waste << 26), 0x9e3779b1) ^
        Math.imul(state.heights + (state.open << 16), 0x85ebca6b) ^
        state.heads0 ^
        Math.imul(state.heads1, 0xc2b2ae35)) >>
      2;
    let node = this.known.get(key);
    if (!node) {
      node = { state, card, home, before, placed0: 0, placed1: 0, sent0: 0, sent1: 0 };
      this.known.set(key, node);
      this.nodes.push(node);
    }
    if (!before) return;
    node.placed0 |= before.placed0;
    node.placed1 |= before.placed1;
    node.sent0 |= before.sent0;
    node.sent1 |= before.sent1;
  }

  expand(node: Node): void {
    const { state } = node;
    const { foundations, drawCount } = state.setting;
    const { rows } = foundations;
    const row = foundations.rowFor(state.heights);
    const spaces = state.spaces();
    findTalon(state);
    const [free0, free1] = [state.exposable(0, spaces), state.exposable(1, spaces)];
    const safe0 = rows[row + SAFE] & (drawCount === 1 ? free0 | inTalon[0] : free0);
    const safe1 = rows[row + SAFE + 1] & (drawCount === 1 ? free1 | inTalon[1] : free1);
    if ((safe0 | safe1) !== 0) return this.addEach(node, safe0 ? 0 : 1, safe0 ? safe0 & -safe0 : safe1 & -safe1, true);

    // A card is turned up as soon as it can be: any other move could as well be made once it has been seen.
    const [placeable0, placeable1] = [state.placeable(0, spaces), state.placeable(1, spaces)];
    const [home0, home1] = [rows[row + NEXT] & (free0 | inReach[0]), rows[row + NEXT + 1] & (free1 | inReach[1])];
    const { placed0, placed1, sent0, sent1 } = node;
    let hiding = 0;
    for (const { card, hidden } of state.covers) {
      if (hidden === 0) continue;
      const mask = 1 << card;
      if (card >> 5) {
        node.placed1 |= placeable1 & mask;
        node.sent1 |= home1 & mask;
        hiding |= mask & ~(node.placed1 | node.sent1);
      } else {
        node.placed0 |= placeable0 & mask;
        node.sent0 |= home0 & mask;
        hiding |= mask & ~(node.placed0 | node.sent0);
      }
    }
    const turned = hiding === 0 && (node.placed0 | node.placed1 | node.sent0 | node.sent1) !== 0;
    for (let chain = 0; chain < 2; chain++) {
      const [placeable, home] = chain ? [placeable1, home1] : [placeable0, home0];
      const heads = state.heads(chain);
      const next = rows[row + NEXT + chain] & state.showing(chain) & ~home;
      const wanted = parentsThrough((heads & ~placeable) | (next >> 2), inTalon[chain]);
      // With every card in reach, one comes out of the talon only to hold another. So does one from a foundation.
      const others =
        (inReach[chain] & (drawCount > 1 || state.covers.length === 0 ? -1 : wanted)) |
        (rows[row + RETURNABLE + chain] & wanted);
      this.addEach(node, chain, placeable & ((heads & ~(chain ? placed1 : placed0)) | (turned ? 0 : others)), false);
      this.addEach(node, chain, home & ~(chain ? sent1 : sent0) & (turned ? heads : -1), true);
    }
  }

  private addEach(node: Node, chain: number, cards: number, home: boolean): void {
    for (let left = cards; left !== 0; left &= left - 1) {
      const card = (chain << 5) | lowestBit(left);
      this.add(node, node.state.moving(card, home), card, home);
    }
  }
}

/**
 * The player's real choices: the shortest routes to turning up each face-down card. With none left to turn, one route
 * to a state that counts as won, if the talon can be cleared.
 */
export function routesFrom(start: KnownStockState): Route<KnownStockState>[] {
  const search = new RouteSearch();
  const { nodes, routes } = search;
  search.add(null, start, NO_BIT, false);
  if (start.covers.every(({ hidden }) => hidden === 0)) {
    for (let tried = 0, node; tried < MAX_STATES && (node = nodes.pop()); tried++) {
      if (node.state.left === 0 || start.setting.drawCount === 1) {
        return [{ ...node, state: node.state.finished() }];
      }
      search.expand(node);
    }
    return [];
  }
  for (let at = 0; at < nodes.length && at < (routes.length > 0 ? ENOUGH_STATES : MAX_STATES); at++)
    search.expand(nodes[at]);
  return routes;
}
