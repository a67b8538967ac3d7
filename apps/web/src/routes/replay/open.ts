// The ways in which a game reaches the replay page. Each throws an error that a player can read.
import { loadGame } from '$lib/storage/games.js';
import { Replay } from '@patience/board';
import { newGame, perform, type Game } from '@patience/engine';
import { MAX_LENGTH, cursorAt, formatLink, isLink, readGame, readLink } from '@patience/replay';
import { gameNamed, parseDealNumber, withHouseRules } from '@patience/rules';
import { findWin } from './find-win.js';

function openLink(link: string): Replay {
  const { tree, node } = readLink(link);
  return new Replay(cursorAt(tree, node));
}

/** A link, a record or a log. */
export function openText(text: string): Replay {
  return isLink(text) ? openLink(text) : new Replay(readGame(text));
}

export async function openFile(file: File): Promise<Replay> {
  if (file.size > MAX_LENGTH) throw new Error(`a file holds at most ${MAX_LENGTH / 2 ** 20} MB`);
  return openText(await file.text());
}

async function openStored(id: string): Promise<Replay> {
  const stored = await loadGame(id);
  if (!stored) throw new Error('that game is not stored in this browser');
  return new Replay(stored.game);
}

/** A link leaves out the times of the moves. While it still matches the stored game, that is opened instead. */
async function openRevisited(link: string, id: string | null): Promise<Replay> {
  const linked = openLink(link);
  const stored = id === null ? undefined : await openStored(id).catch(() => undefined);
  if (!stored || linked.line !== linked.tree.mainLine) return linked;
  if (formatLink(stored.tree) !== formatLink(linked.tree)) return linked;
  stored.seek(linked.node.depth);
  return stored;
}

async function openSolution(query: URLSearchParams, signal: AbortSignal): Promise<Replay> {
  const rules = withHouseRules(gameNamed(query.get('solve') ?? ''), query.get('rules') ?? '');
  const dealt = newGame(rules, parseDealNumber(query.get('deal') ?? ''), {
    Player: 'The solver, which sees every card',
  });
  const moves = await findWin(rules, dealt.point.position, 'this deal', signal);
  return new Replay(moves.reduce((game, move) => perform(game, { type: 'move', move }) as Game, dealt));
}

/** The game that an address names, if it names one. */
export async function openAddress({ hash, searchParams }: URL, signal: AbortSignal): Promise<Replay | undefined> {
  const id = searchParams.get('game');
  if (hash) return openRevisited(hash, id);
  if (id !== null) return openStored(id);
  return searchParams.has('solve') ? openSolution(searchParams, signal) : undefined;
}
