import { GAMES, builtInGame, pasSeul, somerset, type AnyRules } from '@patience/rules';
import type { RecordDefaults } from './record/headers.js';

/**
 * The games that a name may stand for when the caller has given rules, in the order to try them. The caller's own
 * game keeps its name even if a later release has built in a game of that name. It cannot pass for the first two.
 */
export function gamesWith(given: AnyRules | undefined): readonly AnyRules[] {
  if (!given) return GAMES;
  const builtIn = builtInGame(given);
  const reserved = [pasSeul, somerset].filter((game) => game !== builtIn);
  return [...new Set([...reserved, given, ...GAMES.filter((game) => game !== builtIn)])];
}

/** Every game that a text may name. */
export function gamesAllowed({ rules, games = [] }: RecordDefaults): readonly AnyRules[] {
  return [...new Set([...games, ...gamesWith(rules)])];
}
