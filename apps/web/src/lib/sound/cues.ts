import { rankOf, type PileView } from '@patience/rules';

/** What is heard. A card that goes home sounds its rank. */
export type Cue = 'place' | 'draw' | 'redeal' | 'refuse' | 'win' | { readonly home: number };

const sizeOf = ({ faceDown, cards }: PileView): number => faceDown + cards.length;

/** The sound of a change to the piles on the table, if they have changed. */
export function cueFor(before: readonly PileView[], after: readonly PileView[], won: boolean): Cue | undefined {
  if (JSON.stringify(before) === JSON.stringify(after)) return undefined;
  if (won) return 'win';
  const growth = (pile: PileView): number => sizeOf(pile) - sizeOf(before[after.indexOf(pile)]);
  const raised = after.find((pile) => pile.kind === 'foundation' && growth(pile) > 0)?.cards.at(-1);
  if (raised) return { home: rankOf(raised) };
  const stock = after.find((pile) => pile.kind === 'stock' && growth(pile) !== 0);
  if (!stock) return 'place';
  // Undoing a draw also adds to the stock, but only a redeal fills it and empties the waste.
  const isTurnedOver = growth(stock) === sizeOf(stock) && after.some((pile) => pile.kind === 'waste' && !sizeOf(pile));
  return isTurnedOver ? 'redeal' : 'draw';
}
