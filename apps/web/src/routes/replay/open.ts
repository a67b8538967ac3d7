// The ways in which a game reaches the replay page. Each throws an error that a player can read.
import { textOf } from '$lib/read-file.js';
import { loadGame } from '$lib/storage/games.js';
import { readStudy } from '$lib/storage/study.js';
import type { Summary } from '$lib/storage/summary.js';
import { Replay } from '@patience/board';
import { gameAfter, newGame, type AnyGame } from '@patience/engine';
import { editsAdding, isLink, movesTo, readGame, readLink, splitGames } from '@patience/replay';
import { gameNamed, parseDealNumber, sameLayout, sameRules, withHouseRules } from '@patience/rules';
import { restoreView, type ReviewRequest } from './address.js';
import { findWin } from '$lib/solver/find-win.js';
import { NoteSaver } from './notes.svelte.js';
import { recallFromTab, type Unkept } from './tab-store.js';

/** A game on the replay page. */
export interface Opened {
  readonly replay: Replay;
  /** The stored game that it is, and what saves its variations and comments. */
  readonly own?: Summary;
  readonly notes?: NoteSaver;
  readonly review?: ReviewRequest;
  readonly unkept?: Unkept;
}

/** The games in one file, each as a function that plays it or throws the reason why it cannot be played. */
export type Collection = (() => AnyGame)[];

/** A link's game, as this tab last had it. */
function openLink(link: string): Opened {
  const linked = readLink(link);
  const { log, unkept } = recallFromTab(linked.tree);
  const replay = new Replay(log ? readGame(log) : linked);
  if (log) replay.follow(movesTo(linked.line[linked.line.length - 1]), linked.node.depth);
  return { replay, unkept };
}

/** A link, a record or a log; or a text that holds several games to choose from. */
export async function openSource(source: File | string): Promise<Opened | Collection> {
  const text = await textOf(source);
  if (isLink(text)) return openLink(text);
  const games = [...splitGames(text)];
  return games.length > 1 ? games : { replay: new Replay(games[0]()) };
}

async function openStored(id: string): Promise<Required<Pick<Opened, 'replay' | 'own' | 'notes'>>> {
  const stored = await loadGame(id);
  if (!stored) throw new Error('that game is not stored in this browser');
  // A game that the store has refused is still on show, from memory. Saving a note will then say so.
  const notes = new NoteSaver(id, stored.game, await readStudy(id).catch(() => []));
  return { replay: notes.replay, notes, own: stored.summary };
}

const sameDeal = (a: AnyGame, b: AnyGame): boolean =>
  sameRules(a.rules, b.rules) && sameLayout(a.start.cards, b.start.cards);

/**
 * An address with a link in it, and perhaps a stored game's id. The store knows best, so the link is opened only
 * where the game is not stored. But if the address holds changes that were never saved, they are saved now.
 */
async function openRevisited(link: string, id: string | null, saved: boolean): Promise<Opened> {
  const stored = id === null ? undefined : await openStored(id).catch(() => undefined);
  if (stored && saved) return stored;
  const linked = openLink(link);
  const { game, tree, line, node } = linked.replay;
  if (!stored || !sameDeal(stored.replay.game, game)) return linked;
  for (const edit of editsAdding(tree.root)) stored.replay.edit(edit);
  stored.replay.follow(movesTo(line[line.length - 1]), node.depth);
  return stored;
}

/** The page adds a link to a solution's address. If the player then edits the query, that link is for another deal. */
async function openSolution(query: URLSearchParams, link: string, signal: AbortSignal): Promise<Opened> {
  const rules = withHouseRules(gameNamed(query.get('solve') ?? ''), query.get('rules') ?? '');
  const dealt = newGame(rules, parseDealNumber(query.get('deal') ?? ''), {
    Player: 'The solver, which sees every card',
  });
  const linked = link ? openLink(link) : undefined;
  if (linked && sameDeal(linked.replay.game, dealt)) return linked;
  const moves = await findWin(rules, dealt.point.position, 'this deal', signal);
  return { replay: new Replay(moves.reduce((game, move) => gameAfter(game, move), dealt)) };
}

function openGame({ hash, searchParams }: URL, signal: AbortSignal): Promise<Opened> | undefined {
  const id = searchParams.get('game');
  if (id === null && searchParams.has('solve')) return openSolution(searchParams, hash, signal);
  if (hash) return openRevisited(hash, id, searchParams.has('at'));
  return id === null ? undefined : openStored(id);
}

/** The game that an address names, if it names one, as it was left. */
export async function openAddress(address: URL, signal: AbortSignal): Promise<Opened | undefined> {
  const opened = await openGame(address, signal);
  return opened && { ...opened, review: restoreView(opened.replay, address) };
}
