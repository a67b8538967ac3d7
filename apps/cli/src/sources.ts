// The games behind a FILE argument.
import { lineOf, type Game } from '@patience/engine';
import { buildTree, cursorAt, isLink, readLink, seek, splitGames } from '@patience/replay';
import type { Cursor, RecordDefaults } from '@patience/replay';
import { findGame, formatHouseRules, withHouseRules, type Move } from '@patience/rules';
import { existsSync } from 'node:fs';
import { Failure, failureOf } from './failure.js';
import { readText } from './files.js';
import type { FileOptions } from './options.js';
import { houseRulesIn, namedRules } from './rules.js';
import { count } from './terminal/words.js';

export interface Opened {
  readonly game: Game;
  /** The move that a link was looking at. */
  readonly cursor?: Cursor;
}

interface Reading extends RecordDefaults {
  readonly nth?: number;
}

export async function readingOf(options: FileOptions): Promise<Reading> {
  const { game, deal, nth } = options;
  return { rules: await namedRules(game, options), deal, nth, houseRules: houseRulesIn(options) };
}

function isTypedLink(source: string): boolean {
  return isLink(source) && !existsSync(source);
}

/** What messages call a source. */
export function nameOf(source: string): string {
  return isTypedLink(source) ? 'link' : source;
}

function* gamesIn(text: string, reading: Reading): Generator<() => Opened> {
  if (isLink(text) && !text.includes('[')) {
    const { tree, node } = readLink(text);
    yield () => ({ game: tree.game, cursor: cursorAt(tree, node) });
  } else {
    for (const open of splitGames(text, reading)) yield () => ({ game: open() });
  }
}

/** Only the game asked for is played. */
function* chosen(games: Iterable<() => Opened>, nth: number, source: string): Generator<() => Opened> {
  let last: (() => Opened) | undefined;
  let found = 0;
  for (last of games) if (++found === nth) return yield last;
  // Unreadable text in the last game found would be why there are no more.
  last?.();
  throw new Failure(`there are not ${nth} games here, only ${found}`, source);
}

/** A file that states its rules keeps them, so a `--rule` against them would otherwise be dropped in silence. */
function checkHouseRules({ rules }: Game, { houseRules = '' }: Reading, source: string): void {
  const stated = formatHouseRules(rules, withHouseRules(rules, houseRules));
  if (stated) throw new Failure(`this game was played with ${stated}, which --rule cannot change`, source);
}

async function lastPlayed(reading: Reading): Promise<Opened> {
  if (reading.deal || reading.nth) throw new Failure('give the file that --deal or --nth is meant for');
  const { lastKept } = await import('./play/kept.js');
  const kept = await lastKept(reading.rules?.name);
  if (!kept) throw new Failure('no game has been played yet; give a file, or start one with: patience play');
  checkHouseRules(kept.game, reading, kept.file);
  return kept;
}

/** Each game in a file or link, as a function that plays it. Both this and those throw a `Failure`. */
export async function* findAll(source: string, reading: Reading): AsyncGenerator<() => Opened> {
  if (findGame(source) && !existsSync(source)) {
    const example = `patience deal ${source} 1 --format record`;
    throw new Failure(`this is a game, and a file is needed; make one with: ${example}`, source);
  }
  const name = nameOf(source);
  const games = gamesIn(isTypedLink(source) ? source : await readText(source), reading);
  const checked = (open: () => Opened): Opened => {
    try {
      const opened = open();
      checkHouseRules(opened.game, reading, name);
      return opened;
    } catch (error) {
      throw failureOf(error, name);
    }
  };
  try {
    for (const open of reading.nth ? chosen(games, reading.nth, name) : games) yield () => checked(open);
  } catch (error) {
    throw failureOf(error, name);
  }
}

/** Each game in a file or link, as it is asked for. With neither, it is the last game played. @throws Failure */
export async function* openAll(source: string | undefined, reading: Reading): AsyncGenerator<Opened> {
  if (source === undefined) yield await lastPlayed(reading);
  else for await (const open of findAll(source, reading)) yield open();
}

export async function openOne(source: string | undefined, options: FileOptions): Promise<Opened> {
  const games = openAll(source, await readingOf(options));
  const first = await games.next();
  if ((await games.next()).done) return first.value as Opened;
  throw new Failure('this file holds several games; choose one, as in --nth 1', source);
}

/** The place that `--at` names on the line being looked at; without it, a link's own place, or else `usual`. */
export function cursorFor({ game, cursor }: Opened, at: number | undefined, usual: number): Cursor {
  const start = cursor ?? seek(cursorAt(buildTree(game)), usual);
  if (at === undefined) return start;
  if (at < start.line.length) return seek(start, at);
  throw new Failure(`--at ${at} is past the end; this game has ${count(start.line.length - 1, 'move')}`);
}

/** The moves from the deal to where the game stands. */
export function movesOf(game: Game): Move[] {
  return lineOf(game).flatMap(({ move }) => move ?? []);
}
