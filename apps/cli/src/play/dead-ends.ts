import { isBuilderGame, statusOf, viewOf, type AnyGame } from '@patience/engine';
import { isDeadEnd } from '@patience/solver';
import { unlessBroken } from '../failure.js';

/** How many views are remembered as no dead end. */
const MAX_ALIVE: number = 10_000;

/** Tells dead ends at every move of one game. A search can take milliseconds, and a simple bot goes round in circles. */
export class DeadEnds {
  private readonly alive: Set<string> = new Set();
  /** The id of the last point that was a dead end. No move leads out of one. */
  private dead: number | undefined;

  /** @param viewJson The game's view as JSON, if the caller has that already. */
  isAt(game: AnyGame, viewJson: string = JSON.stringify(viewOf(game.point.position))): boolean {
    const { rules, point } = game;
    if (statusOf(game) !== 'playing') return false;
    if (point.id !== this.dead && point.parent !== this.dead) {
      let key = viewJson;
      if (isBuilderGame(game)) {
        const { stock, redeals } = game.point.position;
        // A card that has not been seen is something new.
        if (stock.length > 0 && !redeals && game.rules.draw === 'any-time') return false;
        // Redeals that never run out make no difference, however many have been made.
        if (game.rules.redeals === 'unlimited') key = viewJson.replace(/"redeals":\d+/, '');
      }
      if (this.alive.has(key)) return false;
      if (!unlessBroken(() => isDeadEnd(rules, viewOf(point.position)))) {
        if (this.alive.add(key).size > MAX_ALIVE) this.alive.clear();
        return false;
      }
    }
    this.dead = point.id;
    return true;
  }
}
