// The games behind a FILE argument.
import { lineOf, type Game } from '@patience/engine';
import { buildTree, cursorAt, isLink, readGames, readLink, seek } from '@patience/replay';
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

export interface Reading extends RecordDefaults {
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

function* gamesIn(text: string, reading: Reading): Generator<Opened> {
  if (isLink(text) && !text.includes('[')) {
    const { tree, node } = readLink(text);
    yield { game: tree.game, cursor: cursorAt(tree, node) };
  } else {
    for (const game of readGames(text, reading)) yield { game };
  }
}

/** A file that states its rules keeps them, so a `--rule` against them would otherwise be dropped in silence. */
function checkHouseRules({ rules }: Game, { houseRules = '' }: Reading, source: string): void {
  const stated = formatHouseRules(rules, withHouseRules(rules, houseRules));
  if (stated) throw new Failure(`this game was played with ${stated}, which --rule cannot change`, nameOf(source));
}

async function lastPlayed(reading: Reading): Promise<Opened> {
  if (reading.deal || reading.nth) throw new Failure('give the file that --deal or --nth is meant for');
  const { lastKept } = await import('./play/kept.js');
  const kept = await lastKept(({ rules }) => rules.name === (reading.rules ?? rules).name);
  if (!kept) throw new Failure('no game has been played yet; give a file, or start one with: patience play');
  checkHouseRules(kept.game, reading, kept.file);
  return kept;
}

/** Each game in a file or link, as it is asked for. With neither, it is the last game played. @throws Failure */
export async function* openAll(source: string | undefined, reading: Reading): AsyncGenerator<Opened> {
  if (source === undefined) return yield await lastPlayed(reading);
  if (findGame(source) && !existsSync(source)) {
    throw new Failure(
      `this is a game, and a file is needed; make one with: patience deal ${source} 1 --format record`,
      source,
    );
  }
  const text = isTypedLink(source) ? source : await readText(source);
  let games = 0;
  try {
    for (const opened of gamesIn(text, reading)) {
      if (++games < (reading.nth ?? 0)) continue;
      checkHouseRules(opened.game, reading, source);
      yield opened;
      if (reading.nth) return;
    }
  } catch (error) {
    throw failureOf(error, nameOf(source));
  }
  if (reading.nth) throw new Failure(`there are not ${reading.nth} games here, only ${games}`, nameOf(source));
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
