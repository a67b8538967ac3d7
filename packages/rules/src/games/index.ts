import { PatienceError, quote } from '../error.js';
import type { Rules } from '../rules.js';
import { spelling } from '../spelling.js';
import { pasSeul } from './pas-seul.js';
import { somerset } from './somerset.js';

export { pasSeul, somerset };

export const GAMES: readonly Rules[] = [pasSeul, somerset];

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
