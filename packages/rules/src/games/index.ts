// The list of built-in games. Whatever uses it loads every family, so the engine takes its games from its caller.
import { BUILDERS } from '../families/builders/games.js';
import { golf } from '../families/golf/golf.js';
import { tripeaks } from '../families/golf/tripeaks.js';
import { pyramid } from '../families/pyramid/pyramid.js';
import { spider } from '../families/spider/spider.js';
import type { AnyRules } from '../family/family.js';
import { findGameAmong, gameAmong } from './identity.js';

export { golf, pyramid, spider, tripeaks };

export const GAMES: readonly AnyRules[] = [...BUILDERS, spider, pyramid, tripeaks, golf];

/** Finds a game by its name or title, however it is cased or spaced. */
export function findGame(name: string): AnyRules | undefined;
export function findGame<R extends AnyRules>(name: string, games: readonly R[]): R | undefined;
export function findGame(name: string, games: readonly AnyRules[] = GAMES): AnyRules | undefined {
  return findGameAmong(games, name);
}

/** Like `findGame`. @throws PatienceError, naming the games, when there is no such game. */
export function gameNamed(name: string): AnyRules;
export function gameNamed<R extends AnyRules>(name: string, games: readonly R[]): R;
export function gameNamed(name: string, games: readonly AnyRules[] = GAMES): AnyRules {
  return gameAmong(games, name);
}
