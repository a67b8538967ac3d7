// Where the element's games come from, and how it writes them down.
import type { AnyGame } from '@patience/engine';
import { decodeText, formatLog, formatRecord, isLink, readGame, readLink } from '@patience/replay';
import { PatienceError, defineFamily, defineGame, gameNamed, withHouseRules, type AnyRules } from '@patience/rules';
import type { Given } from './properties.js';

export async function download(address: string, signal: AbortSignal): Promise<string> {
  const response = await fetch(address, { signal });
  if (!response.ok) throw new Error(`${address} could not be fetched (status ${response.status})`);
  return decodeText(new Uint8Array(await response.arrayBuffer()));
}

/** The game that the page has handed over, as opposed to naming. @throws PatienceError if it is malformed. */
function ownGame({ game }: Given): AnyRules | undefined {
  if (typeof game !== 'object') return undefined;
  return 'columns' in game ? defineGame(game) : defineFamily(game);
}

/** The game in a record, a log, a share link or another program's file. @throws PatienceError */
export function gameIn(text: string, given: Given): AnyGame {
  const rules = ownGame(given);
  return isLink(text) ? readLink(text, rules && [rules]).tree.game : readGame(text, { rules });
}

export function rulesOf(given: Given): AnyRules {
  return withHouseRules(ownGame(given) ?? gameNamed(String(given.game ?? 'pas-seul')), given.rules ?? '');
}

/** A game's record, or its log if its variations nest too deep for one. The element opens either. */
export function recordOf(game: AnyGame): string {
  try {
    return formatRecord(game);
  } catch (error) {
    if (error instanceof PatienceError) return formatLog(game);
    throw error;
  }
}
