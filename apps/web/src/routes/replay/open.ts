// The ways in which a game reaches the replay page. Each throws an error that a player can read.
import { isExport } from '$lib/storage/archive.js';
import { loadGame } from '$lib/storage/games.js';
import type { Summary } from '$lib/storage/summary.js';
import { Replay } from '@patience/board';
import { newGame, perform, type Game } from '@patience/engine';
import { MAX_LENGTH, cursorAt, formatLink, isLink, readLink, splitGames } from '@patience/replay';
import { gameNamed, parseDealNumber, withHouseRules } from '@patience/rules';
import { findWin } from './find-win.js';

/** A game on the replay page. */
export interface Opened {
  readonly replay: Replay;
  /** The stored game that it is, or grew from. */
  readonly own?: Summary;
}

/** The games in one file, each as a function that plays it or throws the reason why it cannot be played. */
export type Collection = (() => Game)[];

function openLink(link: string): Replay {
  const { tree, node } = readLink(link);
  return new Replay(cursorAt(tree, node));
}

/** A link, a record or a log; or a text that holds several games to choose from. */
export async function openSource(source: File | string): Promise<Opened | Collection> {
  if (typeof source !== 'string' && source.size > MAX_LENGTH) {
    throw new Error(`a file holds at most ${MAX_LENGTH / 2 ** 20} MB`);
  }
  const text = typeof source === 'string' ? source : await source.text();
  if (isExport(text)) throw new Error('this is an export of a whole history; import it on the History page');
  if (isLink(text)) return { replay: openLink(text) };
  const games = [...splitGames(text)];
  return games.length > 1 ? games : { replay: new Replay(games[0]()) };
}

async function openStored(id: string): Promise<Opened> {
  const stored = await loadGame(id);
  if (!stored) throw new Error('that game is not stored in this browser');
  return { replay: new Replay(stored.game), own: stored.summary };
}

/** A link leaves out the times of the moves. While it still matches the stored game, that is opened instead. */
async function openRevisited(link: string, id: string | null): Promise<Opened> {
  const linked = openLink(link);
  const stored = id === null ? undefined : await openStored(id).catch(() => undefined);
  if (!stored || linked.line !== linked.tree.mainLine || formatLink(stored.replay.tree) !== formatLink(linked.tree)) {
    return { ...stored, replay: linked };
  }
  stored.replay.seek(linked.node.depth);
  return stored;
}

async function openSolution(query: URLSearchParams, signal: AbortSignal): Promise<Opened> {
  const rules = withHouseRules(gameNamed(query.get('solve') ?? ''), query.get('rules') ?? '');
  const dealt = newGame(rules, parseDealNumber(query.get('deal') ?? ''), {
    Player: 'The solver, which sees every card',
  });
  const moves = await findWin(rules, dealt.point.position, 'this deal', signal);
  return { replay: new Replay(moves.reduce((game, move) => perform(game, { type: 'move', move }) as Game, dealt)) };
}

/** The game that an address names, if it names one. */
export async function openAddress({ hash, searchParams }: URL, signal: AbortSignal): Promise<Opened | undefined> {
  const id = searchParams.get('game');
  if (hash) return openRevisited(hash, id);
  if (id !== null) return openStored(id);
  return searchParams.has('solve') ? openSolution(searchParams, signal) : undefined;
}
