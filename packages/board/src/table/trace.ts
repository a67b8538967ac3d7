import type { Card, PileId, PileView } from '@patience/rules';
import { sizeOf, spotAt } from './selection.js';

/** One card where it lies. */
export interface Lying {
  readonly spot: string;
  readonly pile: PileId;
  /** How many cards lie under it. */
  readonly level: number;
  /** Only if it is face up. */
  readonly card: Card | undefined;
}

/** A pile's cards, from the bottom one up. */
export function cardsIn(pile: PileView): Lying[] {
  const { id, cards, faceDown } = pile;
  return Array.from({ length: sizeOf(pile) }, (_, level) => {
    return { spot: spotAt(id, level), pile: id, level, card: cards[level - faceDown] };
  });
}

const inStockOrWaste = ({ pile }: Lying): boolean => pile === 'stock' || pile === 'waste';

/** Ways in which a card may have come to its spot, the likeliest first. */
const ACCOUNTS: readonly ((now: Lying, old: Lying) => boolean)[] = [
  // A card that leaves a pile may uncover its own twin, so a move to another pile comes before one within it.
  (now, old) => now.card !== undefined && now.card === old.card && now.pile !== old.pile,
  (now, old) => now.card !== undefined && now.card === old.card,
  (now, old) => now.spot === old.spot,
  (now, old) => inStockOrWaste(now) && inStockOrWaste(old),
  () => true,
];

/** Finds what each card on the table was a moment ago. A view cannot say: it names no face-down card, and twins alike. */
export function trace<Old extends Lying>(before: readonly Old[], after: readonly Lying[]): (Old | undefined)[] {
  const unmatched = new Map(before.map((old) => [old.spot, old]));
  const origins = after.map(({ spot, card }) => {
    const old = unmatched.get(spot);
    return old?.card === card && unmatched.delete(spot) ? old : undefined;
  });
  for (const explains of ACCOUNTS) {
    for (const [at, now] of after.entries()) {
      origins[at] ??= [...unmatched.values()].find((old) => explains(now, old) && unmatched.delete(old.spot));
    }
  }
  return origins;
}
