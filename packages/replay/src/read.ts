import { MAX_EVENTS, type AnyGame } from '@patience/engine';
import type { AnyRules } from '@patience/rules';
import { gamesAllowed } from './games-with.js';
import { importsIn } from './import/find.js';
import { openImport } from './import/open.js';
import { isResults, splitResults } from './import/results.js';
import { importWithHeaders } from './import/with-headers.js';
import { MAX_LENGTH } from './limits.js';
import { replayEventsAmong } from './fold.js';
import { splitLogs } from './log.js';
import { refuseAt } from './read-error.js';
import type { RecordDefaults } from './record/headers.js';
import { splitRecords } from './record/parse.js';

/** The first line that opens like a header or like an event tells which form a text has. */
function isLog(text: string): boolean {
  return /^[\t \xA0\uFEFF]*(?:\[|(\{[\t ]*"\w+"[\t ]*:))/m.exec(text)?.[1] !== undefined;
}

/** A title holds no header, event or comment, so backticks inside one of those open no fence. */
const FENCE: RegExp = /^((?:[^[{]*?[\r\n])??)[\t \uFEFF]*(```|~~~)[\w-]*[\t ]*(?=[\r\n])/;

/** A game copied from a chat or a bug report may still be in its Markdown fence. Its lines keep their numbers. */
export function unfenced(text: string): string {
  const [opening, title, fence] = FENCE.exec(text.slice(0, 500)) ?? [];
  if (!opening || !text.trimEnd().endsWith(fence) || text.lastIndexOf(fence) < opening.length) return text;
  return title + text.slice(opening.length, text.lastIndexOf(fence));
}

/** A log and another program's file have lines that are passed over. An expectation among them would seem to hold. */
function refuseExpectations(text: string): void {
  const offset = text.search(/^[^\S\r\n]{0,99}expect\b/im);
  const reason = 'only a record can hold "expect"; convert this log, board or solution to one first';
  if (offset >= 0) refuseAt(text, offset, reason);
}

/** Like `splitGames`, for a text of logs or records only. A game of more than `limit` events is refused unplayed. */
export function splitOwnGames(text: string, defaults: RecordDefaults, limit: number): Generator<() => AnyGame> {
  return isLog(text) ? splitLogs(text, gamesAllowed(defaults), limit) : splitRecords(text, defaults, limit);
}

/**
 * Finds each game in a text without playing it, and gives a function that does, or that throws its `ReadError`.
 * The text holds records, logs, the results of `autoplay --json`, or another program's board or solution. After unreadable text in a record, the
 * next is found by its `Game` header.
 * @throws ReadError for a text that is empty or past a limit.
 */
export function* splitGames(whole: string, defaults: RecordDefaults = {}): Generator<() => AnyGame> {
  if (whole.length > MAX_LENGTH) refuseAt(whole, 0, `a file holds at most ${MAX_LENGTH / 2 ** 20} MB`, 'too-large');
  const text = unfenced(whole);
  if (text.trim() === '' && !(defaults.rules && defaults.deal)) refuseAt(text, 0, 'the file is empty');
  if (isResults(text)) return yield* splitResults(text, defaults);
  const imports = importsIn(text);
  const withHeaders = imports ? undefined : importWithHeaders(text, defaults);
  if ('listener' in defaults && (imports || withHeaders || isLog(text))) refuseExpectations(text);
  for (const found of imports ?? []) yield () => openImport(found, text, defaults);
  if (imports) return;
  yield* withHeaders ? [withHeaders] : splitOwnGames(text, defaults, MAX_EVENTS);
}

/** Plays each game in a text, as it is asked for. @throws ReadError, with the place, at anything malformed or illegal. */
export function* readGames(text: string, defaults: RecordDefaults = {}): Generator<AnyGame> {
  for (const open of splitGames(text, defaults)) yield open();
}

/** Like `readGames`, for a text that holds one game. @throws ReadError */
export function readGame(text: string, defaults: RecordDefaults = {}): AnyGame {
  const [game, another] = readGames(text, defaults);
  if (another) refuseAt(text, 0, 'the file holds several games, and only one can be opened here');
  return game;
}

/**
 * Rebuilds a game from untrusted events, checking each.
 * @param games Games in code that the events may name, besides those that are built in.
 * @throws ReadError, whose `line` counts events from 1, at the first that is malformed or illegal.
 */
export function replayEvents(events: readonly unknown[], games: readonly AnyRules[] = []): AnyGame {
  return replayEventsAmong(gamesAllowed({ games }), events);
}
