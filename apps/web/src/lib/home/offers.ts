// The games that the home page can offer, by name, so that it need not load their rules.
import type { Summary } from '$lib/storage/summary.js';
import { CATALOGUE, MAIN_GAMES } from '@patience/rules';

export interface Offer {
  /** The game's key. */
  readonly key: string;
  readonly title: string;
  /** The game of it that is waiting to be played on. */
  readonly unfinished?: Summary;
}

/** How many games the home page offers in small, below those with pictures. */
export const TILES: number = 6;

/** In the order in which a newcomer meets them. */
export const BUILT_IN: readonly Offer[] = [...MAIN_GAMES, ...GAMES_IN_CODE, ...CATALOGUE].map(({ name, title }) => ({
  key: name,
  title,
}));
