import { NO_SPOT, tally, type Spot } from '../chains/spots.js';
import { HEADS, LOOSE, type Pool } from './pool.js';

/**
 * Whether the pool has an arrangement in which `draw=last-resort` allows a draw. Only draws are restricted, so the
 * player can still reach every arrangement.
 *
 * No whole column may fit on another, so every loose card that can lie on a parent does, and the free parents and
 * the spaces are just those that the pool counts. Neither may take the waste's top card, or a head that hides a
 * card. And each card that its foundation wants `next` needs a child to cover it.
 */
export function mayDraw(pool: Pool, wasteTop: Spot, next0: number, next1: number): boolean {
  const { cards, columns } = pool;
  const spaces = pool.spaces();
  for (let chain = 0; chain < 2; chain++) {
    const next = chain ? next1 : next0;
    const waste = wasteTop !== NO_SPOT && wasteTop >> 5 === chain ? 1 << wasteTop : 0;
    const waiting = waste | (cards[HEADS + chain] & columns.hiding[chain]);
    if (waiting & (spaces > 0 ? -1 : pool.welcome(chain)) || waste & next) return false;
    if (tally(next & pool.showing(chain)) & ~(tally(cards[LOOSE + chain]) << 2)) return false;
  }
  return true;
}
