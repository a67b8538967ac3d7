import { SUITS, type View } from '@patience/rules';

/** What is heard. A card that goes home sounds its rank. */
export type Cue = 'place' | 'draw' | 'redeal' | 'refuse' | 'win' | { readonly home: number };

/** The sound of a change on the table, if it has changed. */
export function cueFor(before: View, after: View): Cue | undefined {
  const raised = SUITS.find((suit) => after.foundations[suit] > before.foundations[suit]);
  if (raised)
    return SUITS.every((suit) => after.foundations[suit] === 13) ? 'win' : { home: after.foundations[raised] };
  if (after.stock !== before.stock) return (after.redeals ?? 0) > (before.redeals ?? 0) ? 'redeal' : 'draw';
  return JSON.stringify(before) === JSON.stringify(after) ? undefined : 'place';
}
