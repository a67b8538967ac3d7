// Where the element's games come from, and how it writes them down.
import type { Game } from '@patience/engine';
import { decodeText, formatLog, formatRecord, isLink, readGame, readLink } from '@patience/replay';
import { PatienceError, gameNamed, withHouseRules, type Rules } from '@patience/rules';
import type { Given } from './properties.js';

export async function download(address: string, signal: AbortSignal): Promise<string> {
  const response = await fetch(address, { signal });
  if (!response.ok) throw new Error(`${address} could not be fetched (status ${response.status})`);
  return decodeText(new Uint8Array(await response.arrayBuffer()));
}

/** The game in a record, a log, a share link or another program's file. @throws PatienceError */
export function gameIn(text: string): Game {
  return isLink(text) ? readLink(text).tree.game : readGame(text);
}

export function rulesOf({ game = 'pas-seul', rules = '' }: Given): Rules {
  return withHouseRules(gameNamed(game), rules);
}

/** A game's record, or its log if its variations nest too deep for one. The element opens either. */
export function recordOf(game: Game): string {
  try {
    return formatRecord(game);
  } catch (error) {
    if (error instanceof PatienceError) return formatLog(game);
    throw error;
  }
}
