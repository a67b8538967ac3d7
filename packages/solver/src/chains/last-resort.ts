import { tally, withRoom } from './spots.js';

/**
 * Whether a chain bars a last-resort draw however its cards are arranged, where runs move and spaces take anything.
 * Only draws are restricted, so the player can still reach every arrangement.
 *
 * No whole column may fit on another, so every `loose` card that can lie on a parent does, and the free parents and
 * the `spaces` are just those that a `Pool` counts. Neither may take the waste's top card, or a head that is `hiding`
 * a card. And each card that its foundation wants `next` needs a child to cover it.
 */
export function barsDraw(
  showing: number,
  loose: number,
  hiding: number,
  wasteTop: number,
  next: number,
  spaces: number,
): boolean {
  const placeable = (wasteTop | hiding) & (spaces > 0 ? -1 : withRoom(loose, showing));
  return (placeable | (wasteTop & next) | (tally(next & showing) & ~(tally(loose) << 2))) !== 0;
}
