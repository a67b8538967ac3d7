import type { Game } from '@patience/engine';
import { MAX_LENGTH } from './limits.js';
import { parseLogs } from './log.js';
import { ReadError, TOP } from './read-error.js';
import type { RecordDefaults } from './record/headers.js';
import { parseRecords } from './record/parse.js';

/** The first line that opens like a header or like an event tells which form a text has. */
function isLog(text: string): boolean {
  return /^[\t \uFEFF]*(?:\[|(\{[\t ]*"\w+"[\t ]*:))/m.exec(text)?.[1] !== undefined;
}

/**
 * Plays each game in a text of records or logs, as it is asked for.
 * @throws ReadError, with the place, at anything malformed or illegal.
 */
export function* readGames(text: string, defaults: RecordDefaults = {}): Generator<Game> {
  if (text.length > MAX_LENGTH)
    throw new ReadError('too-large', `a file holds at most ${MAX_LENGTH / 2 ** 20} MB`, TOP);
  yield* isLog(text) ? parseLogs(text) : parseRecords(text, defaults);
}

/** Plays a text that holds one record or log. @throws ReadError */
export function readGame(text: string, defaults: RecordDefaults = {}): Game {
  const [game, another] = readGames(text, defaults);
  if (another) throw new ReadError('bad-syntax', 'the file holds several games, and only one can be opened here', TOP);
  return game;
}
