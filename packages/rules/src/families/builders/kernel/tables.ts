import { DECK, colourOf, rankOf, suitOf, type Card } from '../../../cards/card.js';
import type { Rules } from '../rules.js';
import { CELL, NO_CARD, WASTE, suitAt, type PileCode } from './codes.js';

/** Rule data, compiled for lookup. */
export interface Tables {
  readonly rules: Rules;
  /** The piles besides the columns and foundations whose top card can be played. */
  readonly reserves: readonly PileCode[];
  /** The columns, and then the reserves. */
  readonly sources: readonly PileCode[];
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

type Building = Pick<Tables, 'fits' | 'takes'>;

function compileBuilding(rules: Rules): Building {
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
  return { fits, takes };
}

/** Each stored game has rules of its own, but there are only a few ways to build. */
const buildings: Partial<Record<string, Building>> = {};

function compile(rules: Rules): Tables {
  const building = (buildings[`${rules.build} ${rules.spaces}`] ??= compileBuilding(rules));
  const reserves = [...(rules.stock ? [WASTE] : []), ...Array.from({ length: rules.cells }, (_, cell) => CELL + cell)];
  return { rules, reserves, sources: [...rules.columns.keys(), ...reserves], ...building };
}

const compiled: WeakMap<Rules, Tables> = new WeakMap();

export function tablesOf(rules: Rules): Tables {
  let tables = compiled.get(rules);
  if (!tables) compiled.set(rules, (tables = compile(rules)));
  return tables;
}
