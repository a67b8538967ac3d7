import { PatienceError, quote } from '../error.js';
import type { Rules } from '../rules.js';
import { spelling } from '../spelling.js';
import { CATALOGUE } from './catalogue.js';
import { freecell } from './freecell.js';
import { klondike } from './klondike.js';
import { pasSeul } from './pas-seul.js';
import { somerset } from './somerset.js';

export { CATALOGUE, freecell, klondike, pasSeul, somerset };

/** The games that the front ends put first. */
export const MAIN_GAMES: readonly Rules[] = [pasSeul, somerset, klondike, freecell];

export const GAMES: readonly Rules[] = [...MAIN_GAMES, ...CATALOGUE];

/** The house rules that a game offers, if not the usual ones. Any other change makes it a custom game. */
export const HOUSE_RULES_OF: ReadonlyMap<string, readonly string[]> = new Map([
  [klondike.name, ['draw-count', 'redeals', 'worry-back']],
  [freecell.name, ['cells', 'worry-back']],
]);

/** Finds a game by its name or title, however it is cased or spaced. */
export function findGame(name: string, games: readonly Rules[] = GAMES): Rules | undefined {
  return games.find((game) => [game.name, game.title].map(spelling).includes(spelling(name)));
}

/** Like `findGame`. @throws PatienceError, naming the games, when there is no such game. */
export function gameNamed(name: string, games: readonly Rules[] = GAMES): Rules {
  const game = findGame(name, games);
  if (game) return game;
  const names = games.map((known) => known.name).join(', ');
  throw new PatienceError('bad-rules', `there is no game ${quote(name)}; the games are ${names}`);
}
