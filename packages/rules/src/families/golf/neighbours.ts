// What Golf and TriPeaks share: a card goes on the waste if it is one rank from the waste's top card.
import { cardLabel, rankName, rankOf, withArticle, type Card } from '../../cards/card.js';
import type { Action, FamilyDraft, FamilyPosition } from '../../family/definition.js';
import { topOf, transfer } from '../piles.js';

/** The ranks next to a card's. Where the ranks wrap, ace and king are neighbours. */
function neighbours(card: Card, wraps: boolean): number[] {
  const ranks = [rankOf(card) - 1, rankOf(card) + 1];
  return wraps ? ranks.map((rank) => ((rank + 12) % 13) + 1) : ranks.filter((rank) => rank >= 1 && rank <= 13);
}

/** The next card starts the waste, and the rest are the stock. */
export function dealTalon([first, ...rest]: readonly Card[]): FamilyDraft['piles'] {
  return { waste: [first], stock: rest.reverse() };
}

/** The moves of the top cards of the `free` piles, and a draw. */
export function movesToWaste(position: FamilyPosition, free: readonly string[], wraps: boolean): Action[] {
  const wanted = neighbours(topOf(position, 'waste') as Card, wraps);
  const moves = free.flatMap((from): Action[] => {
    const card = topOf(position, from);
    return card && wanted.includes(rankOf(card)) ? [{ type: 'move', from, to: 'waste', count: 1 }] : [];
  });
  return position.piles.stock.length > 0 ? [...moves, { type: 'draw' }] : moves;
}

export function playToWaste(draft: FamilyDraft, action: Action): void {
  transfer(draft, { from: action.type === 'move' ? action.from : 'stock', to: 'waste', count: 1 });
}

export function whyNotToWaste(position: FamilyPosition, action: Action, wraps: boolean): string | undefined {
  if (action.type === 'redeal') return 'there is no redeal';
  if (action.type !== 'move') return undefined;
  if (action.to !== 'waste') return 'cards go only to the waste';
  const [card, top] = [topOf(position, action.from), topOf(position, 'waste')] as Card[];
  const ranks = neighbours(top, wraps).map(rankName).map(withArticle).join(' or ');
  return `${cardLabel(card)} cannot go on ${cardLabel(top)}, which takes ${ranks}`;
}

export function whyNotTalon({ piles, faceDown }: FamilyPosition): string | undefined {
  if (piles.waste.length === 0 || faceDown.waste > 0) return 'the waste holds at least one card, and all are face up';
  return faceDown.stock < piles.stock.length ? 'the stock is face down' : undefined;
}
