import type { Game } from '@patience/engine';
import { isBoard, parseBoard } from './deals/fc-solve.js';
import { isSolvitaire, parseSolvitaire } from './deals/solvitaire.js';
import { MAX_LENGTH } from './limits.js';
import { splitLogs } from './log.js';
import { ReadError, TOP } from './read-error.js';
import type { RecordDefaults } from './record/headers.js';
import { splitRecords } from './record/parse.js';

/** No file that holds one deal and nothing else is longer than this. */
const MAX_DEAL_LENGTH: number = 20_000;

/** The first line that opens like a header or like an event tells which form a text has. */
export function isLog(text: string): boolean {
  return /^[\t \xA0\uFEFF]*(?:\[|(\{[\t ]*"\w+"[\t ]*:))/m.exec(text)?.[1] !== undefined;
}

/** A game copied from a chat or a bug report may still be in its Markdown fence. Its lines keep their numbers. */
export function unfenced(text: string): string {
  const opening = /^\s*```[\w-]*(?=[\r\n])/.exec(text.slice(0, 100))?.[0];
  if (!opening || !text.trimEnd().endsWith('```')) return text;
  return opening.replace(/\S/g, '') + text.slice(opening.length, text.lastIndexOf('```'));
}

/**
 * Finds each game in a text without playing it, and gives a function that does, or that throws its `ReadError`.
 * The text holds records, logs, a Freecell Solver board or a Solvitaire deal. A record with unreadable text in it is
 * the last that is found.
 * @throws ReadError for a text that is empty or past a limit.
 */
export function* splitGames(whole: string, defaults: RecordDefaults = {}): Generator<() => Game> {
  if (whole.length > MAX_LENGTH) {
    throw new ReadError('too-large', `a file holds at most ${MAX_LENGTH / 2 ** 20} MB`, TOP);
  }
  const text = unfenced(whole);
  if (text.trim() === '' && !(defaults.rules && defaults.deal))
    throw new ReadError('bad-syntax', 'the file is empty', TOP);
  const short = text.length <= MAX_DEAL_LENGTH;
  if (short && isSolvitaire(text)) yield () => parseSolvitaire(text, defaults);
  else if (short && !/[[{]/.test(text) && isBoard(text)) yield () => parseBoard(text, defaults);
  else yield* isLog(text) ? splitLogs(text) : splitRecords(text, defaults);
}

/** Plays each game in a text, as it is asked for. @throws ReadError, with the place, at anything malformed or illegal. */
export function* readGames(text: string, defaults: RecordDefaults = {}): Generator<Game> {
  for (const open of splitGames(text, defaults)) yield open();
}

/** Like `readGames`, for a text that holds one game. @throws ReadError */
export function readGame(text: string, defaults: RecordDefaults = {}): Game {
  const [game, another] = readGames(text, defaults);
  if (another) throw new ReadError('bad-syntax', 'the file holds several games, and only one can be opened here', TOP);
  return game;
}
