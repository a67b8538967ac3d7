import { DECK, colourOf, rankOf, suitOf, type Card } from '../card.js';
import type { Rules } from '../rules.js';
import { NO_CARD, suitAt } from './codes.js';

/** Rule data, compiled for lookup. */
export interface Tables {
  readonly rules: Rules;
  /** At `card << 6 | top`: 1 if the card may go on a column with that top card, or on an empty one (`NO_CARD`). */
  readonly fits: Uint8Array;
  /** For each suit, a bit for each suit that may be built on it. */
  readonly takes: Uint8Array;
}

const SUITS_MATCH: Readonly<Record<Rules['build'], (card: Card, top: Card) => boolean>> = {
  'alternate-colours': (card, top) => colourOf(card) !== colourOf(top),
  'same-suit': (card, top) => suitOf(card) === suitOf(top),
  'other-suit': (card, top) => suitOf(card) !== suitOf(top),
  'any-suit': () => true,
};

function compile(rules: Rules): Tables {
  const fits = new Uint8Array(NO_CARD << 6);
  const takes = new Uint8Array(4);
  DECK.forEach((card, code) => {
    fits[(code << 6) | NO_CARD] = Number(rules.spaces === 'anything' || rankOf(card) === 13);
    const higher = rankOf(card) * 4;
    for (let top = higher; top < Math.min(higher + 4, NO_CARD); top++) {
      if (!SUITS_MATCH[rules.build](card, DECK[top])) continue;
      fits[(code << 6) | top] = 1;
      takes[suitAt(top)] |= 1 << suitAt(code);
    }
  });
  return { rules, fits, takes };
}

const compiled: WeakMap<Rules, Tables> = new WeakMap();

export function tablesOf(rules: Rules): Tables {
  let tables = compiled.get(rules);
  if (!tables) compiled.set(rules, (tables = compile(rules)));
  return tables;
}
