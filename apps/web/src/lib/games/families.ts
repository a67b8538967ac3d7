// Starting a builder must not wait for the other families' rules, so those are loaded when something names one.
import { PatienceError, familyNamedIn, quote, type AnyRules } from '@patience/rules';

/** Every built-in game. @throws the browser's own error if their script cannot be had. */
export async function loadAllGames(): Promise<readonly AnyRules[]> {
  return (await import('./all-games.js')).GAMES;
}

/** A log names a game that this release lacks. It is not damaged: a later release may have written it. */
export class UnknownGameError extends PatienceError {
  constructor(name: string) {
    super('bad-rules', `this version of Patience has no game ${quote(name)}`);
  }
}

/**
 * The games in code that it takes to play an unchecked log. Wait for them outside a transaction, which would end.
 * @throws UnknownGameError, and the browser's own error if their script cannot be had.
 */
export async function gamesNeededBy([deal]: readonly unknown[]): Promise<readonly AnyRules[]> {
  const name = familyNamedIn(Object(deal).rules);
  if (name === undefined) return [];
  const games = await loadAllGames();
  if (!games.some((game) => game.name === name)) throw new UnknownGameError(name);
  return games;
}
