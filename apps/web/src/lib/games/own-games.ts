// The games that the player has made. Played games hold their own rules, so nothing here can take one away.
import { readLocal, writeLocal } from '$lib/storage/local.js';
import { builtInGame, defineGame, definitionOf, type GameDefinition, type Rules } from '@patience/rules';
import * as v from 'valibot';
import { gameKey } from './game-key.js';

const NAME: string = 'own-games';

/** The definitions as they are stored. One that cannot be read is kept, and goes into exports as it is. */
export function storedDefinitions(): unknown[] {
  return readLocal(NAME, v.array(v.unknown())) ?? [];
}

function readable(definition: unknown): Rules[] {
  try {
    return [defineGame(definition as GameDefinition)];
  } catch {
    return [];
  }
}

export function ownGames(): Rules[] {
  return storedDefinitions().flatMap(readable);
}

/** `refused` means that the browser would not store it, so that it is listed only until the page closes. */
export function addOwnGame(rules: Rules): 'added' | 'known' | 'refused' {
  if (builtInGame(rules) || ownGames().map(gameKey).includes(gameKey(rules))) return 'known';
  return writeLocal(NAME, [...storedDefinitions(), definitionOf(rules)]) ? 'added' : 'refused';
}

export function deleteOwnGame(rules: Rules): void {
  const isOther = (definition: unknown): boolean => !readable(definition).map(gameKey).includes(gameKey(rules));
  writeLocal(NAME, storedDefinitions().filter(isOther));
}
