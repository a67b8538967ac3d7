import { newGame, type Game } from '@patience/engine';
import { decodeText, readGame } from '@patience/replay';
import { MAX_DEAL, gameNamed, parseDealNumber, withHouseRules } from '@patience/rules';

/** The attributes that say which game an element shows. */
export interface Source {
  readonly game?: string;
  readonly deal?: string;
  readonly rules?: string;
  readonly record?: string;
  readonly src?: string;
}

async function download(address: string): Promise<string> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be fetched (status ${response.status})`);
  return decodeText(new Uint8Array(await response.arrayBuffer()));
}

/** The game in a record or log if there is one, and otherwise a fresh deal. */
export async function loadGame({ game, deal, rules, record, src }: Source): Promise<Game> {
  const text = src ? await download(src) : record;
  if (text) return readGame(text);
  const number = deal ? parseDealNumber(String(deal)) : 1 + Math.floor(Math.random() * MAX_DEAL);
  return newGame(withHouseRules(gameNamed(game ?? 'pas-seul'), rules ?? ''), number);
}
