import { isBuilderGame, statusOf, viewOf, type AnyGame, type AnyRules } from '@patience/engine';
import { houseRulesOf } from '@patience/rules';
import { isDeadEnd } from '@patience/solver';
import { identityOf, statusAndMoves } from '../describe.js';
import { unlessBroken } from '../failure.js';
import { toJson } from '../terminal/streams.js';

/** How many views are remembered as no dead end. */
const MAX_ALIVE: number = 10_000;

/** Says how one game stands at every move. The search for a dead end can take milliseconds, so its answers are kept. */
export class StateLines {
  private readonly identity: object;
  private readonly alive: Set<string> = new Set();
  /** The id of the last point that was a dead end. No move leads out of one. */
  private dead: number | undefined;

  constructor(rules: AnyRules) {
    const houseRules = houseRulesOf(rules).map((rule) => [rule.name, rule.valueIn(rules)]);
    this.identity = { ...identityOf(rules), rules: Object.fromEntries(houseRules) };
  }

  /** A line of `play --json`: the fields that come from the cards that can be seen, and any `more`. */
  of(game: AnyGame, more?: object): string {
    const { status, legal } = statusAndMoves(game);
    // Writing the view is the dearest part of a bot's move, so it is done once, for the line and for the dead ends.
    const view = JSON.stringify(viewOf(game.point.position));
    const deadEnd = this.isDeadEnd(game, view);
    // Object.assign is several times faster here than spreading.
    const fields = Object.assign({}, this.identity, { status, deadEnd, played: game.point.depth, legal }, more);
    return `${toJson(fields).slice(0, -1)},"view":${view}}\n`;
  }

  isDeadEnd(game: AnyGame, view: string = JSON.stringify(viewOf(game.point.position))): boolean {
    const { id, parent } = game.point;
    const isDead =
      statusOf(game) === 'playing' && (id === this.dead || parent === this.dead || this.search(game, view));
    if (isDead) this.dead = id;
    return isDead;
  }

  private search(game: AnyGame, key: string): boolean {
    if (isBuilderGame(game)) {
      const { stock, redeals, columns, foundations, cells } = viewOf(game.point.position);
      const drawsFreely = game.rules.draw === 'any-time';
      // A card that has not been seen is something new.
      if (stock > 0 && !redeals && drawsFreely) return false;
      if (game.rules.redeals === 'unlimited') {
        // The number of redeals makes no difference. Nor does the place in the stock, if every card of it can be reached.
        const reachesAll = drawsFreely && game.rules.drawCount === 1 && columns.some(({ faceDown }) => faceDown > 0);
        key = reachesAll ? JSON.stringify([columns, foundations, cells]) : key.replace(/"redeals":\d+/, '');
      }
    }
    if (this.alive.has(key)) return false;
    if (unlessBroken(() => isDeadEnd(game.rules, viewOf(game.point.position)))) return true;
    if (this.alive.add(key).size > MAX_ALIVE) this.alive.clear();
    return false;
  }
}
