// The games behind a FILE argument.
import type { AnyGame } from '@patience/engine';
import { ReadError, buildTree, cursorAt, gamesWith, isLink, readLink, readView, seek } from '@patience/replay';
import { splitGames, type Cursor, type RecordDefaults, type Seen } from '@patience/replay';
import { findGame, formatHouseRules, gameTitle, isSameGame, layOut, sameLayout, withHouseRules } from '@patience/rules';
import { existsSync } from 'node:fs';
import type { FileOptions } from './command.js';
import { Failure, failureOf } from './failure.js';
import { readText } from './files.js';
import { isStored, lastStored, withoutTornLine } from './play/stored-games.js';
import { houseRulesAsked, namedRules } from './rules.js';
import { isOutputClosed, keepPace } from './terminal/streams.js';
import { count } from './terminal/words.js';

export interface Opened {
  readonly game: AnyGame;
  /** The move that a link was looking at. */
  readonly cursor?: Cursor;
}

interface SourceOptions extends FileOptions {
  readonly out?: string;
  /** Whether half an event at the end of a log is left out, and not refused. */
  readonly mayBeTorn?: boolean;
  /** Takes a board that leaves cards unknown, which is no game. Without this, such a board is refused. */
  readonly actOnView?: (seen: Seen) => void;
}

type Reading = RecordDefaults & Pick<SourceOptions, 'deal' | 'nth' | 'mayBeTorn' | 'actOnView'>;

/** A game that `play` stored may have been cut off. */
export async function readingOf(options: SourceOptions, source: string = ''): Promise<Reading> {
  const { game, deal, nth, actOnView, mayBeTorn = isStored(source) } = options;
  const rules = await namedRules(game, options);
  return { rules, deal, nth, houseRules: houseRulesAsked(options), mayBeTorn, actOnView };
}

function isTypedLink(source: string): boolean {
  return isLink(source) && !existsSync(source);
}

/** What messages call a source. */
export function nameOf(source: string): string {
  return isTypedLink(source) ? 'link' : source;
}

async function textOf(source: string, { mayBeTorn }: Reading): Promise<string> {
  if (findGame(source) && !existsSync(source)) {
    const example = `patience deal ${source} 1 --format record`;
    throw new Failure(`this is a game, and a file is needed; make one with: ${example}`, source);
  }
  return isTypedLink(source) ? source : readText(source, mayBeTorn ? withoutTornLine : undefined);
}

function* gamesIn(text: string, reading: Reading): Generator<() => Opened> {
  if (isLink(text)) {
    const { tree, node } = readLink(text, gamesWith(reading.rules));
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

/** A file keeps the game, deal and rules that it states, so an option against them would be dropped in silence. */
function checkStated(game: Pick<AnyGame, 'rules'> & Partial<AnyGame>, asked: Reading, source: string): void {
  const { rules, start } = game;
  const { houseRules = '', deal } = asked;
  if (asked.rules && !isSameGame(rules, asked.rules)) {
    const [found, wanted] = [rules, asked.rules].map(gameTitle);
    const difference = found === wanted ? 'but not under the rules given' : `not ${wanted}`;
    throw new Failure(`this game is ${found}, ${difference}`, source);
  }
  if (deal !== undefined && !(start && sameLayout(layOut(rules, deal), start.cards))) {
    const found = start?.deal === undefined ? "this game's cards are" : `this game is deal ${start.deal},`;
    throw new Failure(`${found} not deal ${deal}`, source);
  }
  const stated = formatHouseRules(rules, withHouseRules(rules, houseRules));
  if (stated) throw new Failure(`this game was played with ${stated}, which --rule cannot change`, source);
}

async function lastPlayed(reading: Reading): Promise<() => Opened> {
  if (reading.deal || reading.nth) throw new Failure('give the file that --deal or --nth is meant for');
  const stored = await lastStored(reading.rules);
  if (!stored) throw new Failure('no game has been played yet; give a file, or start one with: patience play');
  checkStated(stored.game, reading, stored.file);
  return () => stored;
}

/**
 * Each game in a file or link, as a function that plays it or throws a `Failure`. A file that cannot be read, or read
 * further, gives one more function, which throws the reason. Without a source, it gives the last game played.
 */
export async function* findAll(source: string | undefined, reading: Reading): AsyncGenerator<() => Opened> {
  if (source === undefined) return yield await lastPlayed(reading);
  const name = nameOf(source);
  const checked = (open: () => Opened): Opened => {
    try {
      const opened = open();
      checkStated(opened.game, reading, name);
      return opened;
    } catch (error) {
      // That this is another game than was asked for comes before any fault in its moves.
      if (error instanceof ReadError && error.game) checkStated(error.game, reading, name);
      throw failureOf(error, name);
    }
  };
  try {
    const text = await textOf(source, reading);
    const seen = reading.actOnView && readView(text, reading);
    if (seen) {
      checkStated(seen, reading, name);
      return reading.actOnView(seen);
    }
    const games = gamesIn(text, reading);
    for (const open of reading.nth ? chosen(games, reading.nth, name) : games) {
      yield () => checked(open);
      await keepPace();
    }
  } catch (error) {
    yield () => {
      throw failureOf(error, name);
    };
  }
}

/**
 * Acts on each game in a file or link; with neither, on the last game played. It stops once the output has closed,
 * unless `--out` names a file. A loop in the caller would hold each game while the next was played, and two of the
 * longest do not fit in memory.
 * @throws Failure
 */
export async function forEachGame(
  source: string | undefined,
  options: SourceOptions,
  act: (game: AnyGame) => void,
): Promise<void> {
  const actOn = (open: () => Opened): void => act(open().game);
  for await (const open of findAll(source, await readingOf(options, source))) {
    actOn(open);
    if (isOutputClosed() && (options.out ?? '-') === '-') return;
  }
}

/** The only game in a file or link; with neither, the last game played. @throws Failure */
export async function openOne(source: string | undefined, options: SourceOptions): Promise<Opened> {
  const games = findAll(source, await readingOf(options, source));
  const opened = ((await games.next()).value as () => Opened)();
  if ((await games.next()).done) return opened;
  throw new Failure('this file holds several games; choose one, as in --nth 1', source);
}

/** The place that `--at` names on the line being looked at; without it, a link's own place, or else `usual`. */
export function cursorFor({ game, cursor }: Opened, at: number | undefined, usual: number): Cursor {
  const start = cursor ?? seek(cursorAt(buildTree(game)), usual);
  if (at === undefined) return start;
  if (at < start.line.length) return seek(start, at);
  throw new Failure(`--at ${at} is past the end; this game has ${count(start.line.length - 1, 'move')}`);
}
