import type { Rules } from '../rules.js';
import { CATALOGUE, yukon } from './catalogue.js';
import { freecell } from './freecell.js';
import { klondike } from './klondike.js';
import { pasSeul } from './pas-seul.js';
import { somerset } from './somerset.js';

export { CATALOGUE, freecell, klondike, pasSeul, somerset, yukon };

/** The games that the front ends put first. */
export const MAIN_GAMES: readonly Rules[] = [pasSeul, somerset, klondike, freecell];

export const BUILDERS: readonly Rules[] = [...MAIN_GAMES, ...CATALOGUE];

/** The house rules that a game offers, if not the usual ones. Any other change makes it a custom game. */
export const HOUSE_RULES_OF: ReadonlyMap<string, readonly string[]> = new Map([
  [klondike.name, ['draw-count', 'redeals', 'worry-back']],
  [freecell.name, ['cells', 'worry-back']],
]);
