// The games that the player has made. Played games hold their own rules, so nothing here can take one away.
import { orRefusal } from '$lib/or-refusal.js';
import { readLocal, writeLocal } from './local.js';
import { builtInGame, defineGame, definitionOf, type GameDefinition, type Rules } from '@patience/rules';
import * as v from 'valibot';
import { gameKey } from '$lib/games/game-key.js';

const NAME: string = 'own-games';

/** The definitions as they are stored. One that cannot be read is kept, and goes into exports as it is. */
export function storedDefinitions(): unknown[] {
  return readLocal(NAME, v.array(v.unknown())) ?? [];
}

function readable(definition: unknown): Rules[] {
  const rules = orRefusal(() => defineGame(definition as GameDefinition));
  return rules instanceof Error ? [] : [rules];
}

export function ownGames(): Rules[] {
  return storedDefinitions().flatMap(readable);
}

function definitionsWithout(rules: Rules | undefined): unknown[] {
  const key = rules && gameKey(rules);
  return storedDefinitions().filter((definition) => !readable(definition).some((own) => gameKey(own) === key));
}

/**
 * `refused` means that the browser would not store it, so that it is listed only until the page closes.
 * @param replaced The game that this one is an edit of.
 */
export function addOwnGame(rules: Rules, replaced?: Rules): 'added' | 'known' | 'refused' {
  if (builtInGame(rules) || ownGames().map(gameKey).includes(gameKey(rules))) return 'known';
  return writeLocal(NAME, [...definitionsWithout(replaced), definitionOf(rules)]) ? 'added' : 'refused';
}

export function deleteOwnGame(rules: Rules): void {
  writeLocal(NAME, definitionsWithout(rules));
}
