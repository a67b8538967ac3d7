import { DECK, type Card } from '@patience/rules';
import type { Blockage, Obstacle } from '../facts.js';
import { NO_BLOCKAGE, describeBlockage } from '../words.js';

/** Something that holds after a losing move, however play goes on, and did not hold before it. */
export type Fact =
  /** The card never leaves a column (counted from 1), the cells, or the stock and waste. */
  | { readonly kind: 'stays'; readonly card: Card; readonly place: number | 'cell' | 'talon' }
  /** The card is in a column, and some card always lies on it. */
  | { readonly kind: 'buried'; readonly card: Card }
  /** The card never reaches its foundation. */
  | { readonly kind: 'never-up'; readonly card: Card }
  /** Where the move has put its card. This alone speaks only of the position just after the move. */
  | { readonly kind: 'lies'; readonly card: Card; readonly place: number | 'foundation' }
  /** No column is ever empty, or no cell. */
  | { readonly kind: 'no-space' | 'no-free-cell' };

/** What a move made impossible. */
export interface Why {
  /** One sentence, without its full stop. */
  readonly text: string;
  /** The same sentence, for a move that the player has not made. */
  readonly ifPlayed: string;
  /** The cards that it is about, the stuck one first. They may be face down or in the stock. */
  readonly cards: readonly Card[];
  /** All that the sentence says, in its order. It is empty if no short reason was found. */
  readonly claim: readonly Fact[];
}

export const NO_REASON: Why = { text: NO_BLOCKAGE, ifPlayed: NO_BLOCKAGE, cards: [], claim: [] };

/** States an obstacle as facts that a search of the legal moves can check. */
function claimOf(obstacle: Obstacle): Fact[] {
  if (obstacle.kind === 'no-room') {
    return obstacle.places.map((place) => ({ kind: place === 'cell' ? 'no-free-cell' : 'no-space' }));
  }
  return ('twins' in obstacle ? obstacle.twins : [obstacle.card]).map((code): Fact => {
    const card = DECK[code];
    switch (obstacle.kind) {
      case 'stuck': {
        const { place } = obstacle;
        return { kind: 'stays', card, place: place === 'waste' || place === 'stock' ? 'talon' : place };
      }
      case 'buried-in-waste':
      case 'twins-in-talon':
        return { kind: 'stays', card, place: 'talon' };
      case 'face-down':
      case 'buried':
      case 'under':
      case 'covered':
      case 'twins-buried':
        return { kind: 'buried', card };
      case 'never-up':
        return { kind: 'never-up', card };
      case 'gone-up':
        return { kind: 'lies', card, place: 'foundation' };
      case 'place-taken':
        return { kind: 'lies', card, place: obstacle.column };
    }
  });
}

/** The sentence, the cards and the claim all come from one blockage, so they agree. */
export function whyOf(blockage: Blockage): Why {
  const { stuck, trapped, causes } = blockage;
  const claim = [stuck, ...(trapped ? [trapped] : []), ...causes].flatMap(claimOf);
  const words = describeBlockage(blockage, true);
  const cards = new Set([...claim.flatMap((fact) => ('card' in fact ? fact.card : [])), ...words.cards]);
  return { text: words.text, ifPlayed: describeBlockage(blockage, false).text, cards: [...cards], claim };
}
