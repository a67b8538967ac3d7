import 'fake-indexeddb/auto';
import { write } from '$lib/storage/database.js';
import { exportAll } from '$lib/backup/export.js';
import { deleteGame } from '$lib/storage/changes.js';
import { listGames, loadGame } from '$lib/storage/games.js';
import { importAll } from '$lib/backup/import.js';
import { Saver } from '$lib/storage/saver.svelte.js';
import { putSummary } from '$lib/storage/schema.js';
import type { Summary } from '$lib/storage/summary.js';
import { newGame, perform, scoresOf, type Command, type Game } from '@patience/engine';
import { dealPosition, finishingMoves, klondike, pasSeul, somerset, withHouseRules } from '@patience/rules';
import { solve } from '@patience/solver';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { allResults } from './cached-results.js';
import { scoreOldGames } from './old-scores.js';
import { groupResults } from './results.js';
import { statisticsOf } from './statistics.js';
import { statisticsTables } from './tables.js';

const after = (game: Game, ...commands: Command[]) =>
  commands.reduce((before, command) => perform(before, command) as Game, game);
const drawn = [pasSeul, klondike, withHouseRules(klondike, 'draw-count=3')].map((rules) =>
  after(newGame(rules, 1), { type: 'move', move: 'draw' }),
);
const winning = solve(somerset, dealPosition(somerset, 2)).moves.map((move, at): Command => ({
  type: 'move',
  move,
  at,
}));
const won = [[], [{ type: 'assist' } as const]].map((help) => after(newGame(somerset, 2), ...help, ...winning));
const GAMES = [...drawn, ...won];

function storeAsEarlierRelease(summary: Summary) {
  const old = JSON.parse(JSON.stringify(summary, (key, value) => (/scores/i.test(key) ? undefined : value)));
  return write(async (transaction) => putSummary(transaction, old));
}

afterEach(() => void vi.restoreAllMocks());

test('cached results are those of the games, whatever has been played, deleted, imported or refused', async () => {
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => ++now);
  const { put } = IDBObjectStore.prototype;
  let full = false;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, ...args) {
    if (full) throw new DOMException('full', 'QuotaExceededError');
    return put.apply(this, args);
  });
  const savers: Saver[] = [];
  let file = '';
  const STEPS: Record<string, (saver: Saver, pick: number) => unknown> = {
    begin: (_, pick) => savers.push(Saver.begin(GAMES[pick % GAMES.length], { grade: pick % 2 ? 'hard' : undefined })),
    giveUp: (saver) => saver.giveUp(),
    resign: (saver) => drawn.includes(saver.game) && saver.save(after(saver.game, { type: 'resign' })),
    delete: (saver) => deleteGame(saver.summary.id),
    export: async () => (file = (await exportAll()).lines.join('')),
    import: () => file && !full && importAll(new Blob([file])),
    fill: () => (full = !full),
    damage: () => !full && write((transaction) => transaction.objectStore('results').put({ bucket: 3, groups: 7 })),
  };
  const names = fc.constantFrom('begin', 'begin', ...Object.keys(STEPS));
  for (const [name, pick] of [
    ['begin', 0] as const,
    ...fc.sample(fc.tuple(names, fc.nat(999)), { seed: 1, numRuns: 150 }),
  ]) {
    await STEPS[name](savers[pick % savers.length], pick);
    await Promise.all(savers.slice(-3).map((saver) => saver.flush()));
    const plain = statisticsTables(groupResults((await listGames()).games));
    expect(statisticsTables((await allResults())!), name).toEqual(plain);
  }
  expect((await allResults())!.flatMap(({ results }) => results).length).toBeGreaterThan(10);

  full = false;
  await Promise.all(savers.map((saver) => saver.flush()));
  await allResults();
  const opened = vi.spyOn(IDBDatabase.prototype, 'transaction');
  await allResults();
  expect(opened.mock.calls.map(([, mode]) => mode ?? 'readonly')).toEqual(['readonly']);
});

test('games that an earlier release stored have their scores, won or lost, unless they were assisted', async () => {
  const rules = withHouseRules(klondike, 'worry-back=off');
  const moves = solve(rules, dealPosition(rules, 2)).moves.map((move): Command => ({ type: 'move', move }));
  const [win, loss] = [moves, [...moves.slice(0, 9), { type: 'resign' } as const]].map((commands) =>
    after(newGame(rules, 2), ...commands),
  );
  for (const game of [win, loss, after(newGame(rules, 2), { type: 'assist' }, ...moves)]) {
    const saver = Saver.begin(game, {});
    await saver.flush();
    await storeAsEarlierRelease(saver.summary);
  }
  await scoreOldGames((await allResults())!.flatMap(({ unscored }) => unscored));
  for (const source of ['the logs', 'the cache']) {
    const results = (await allResults())!.flatMap((group) =>
      group.houseRules === 'worry-back=off' ? group.results : [],
    );
    const scores = results.map((result) => result.scores);
    const [won, lost] = [win, loss].map((game) => ({ standard: scoresOf(game).standard }));
    expect(scores, source).toEqual(expect.arrayContaining([won, lost, undefined]));
    expect(statisticsOf(results).bestScores).toEqual(won);
  }
});

test.each([
  ['to its last card', 'redeals=1', () => false],
  ['with cards still to go home', 'redeals=2', (game: Game) => !!finishingMoves(game.rules, game.point.position)],
])("an earlier release's win, played %s, keeps its score when it is undone", async (_, houseRules, stops) => {
  const rules = withHouseRules(klondike, houseRules);
  let won = newGame(rules, 2);
  for (const move of solve(rules, won.point.position).moves) if (!stops(won)) won = after(won, { type: 'move', move });
  const begun = Saver.begin(won, {});
  await begun.flush();
  await storeAsEarlierRelease({
    ...begun.summary,
    wonAfter: undefined,
    win: begun.summary.wonAfter ? undefined : begun.summary.win,
    sureWin: begun.summary.sureWin,
  });

  const saver = (await loadGame(begun.summary.id))!;
  await saver.save(after(saver.game as Game, { type: 'restart' }, { type: 'move', move: 'draw' }));
  const recorded = async () =>
    (await allResults())!.find((group) => group.houseRules === houseRules)!.results[0].scores;
  expect(await recorded()).toEqual({ standard: scoresOf(won).standard });
  await storeAsEarlierRelease(saver.summary);
  await scoreOldGames([saver.summary.id]);
  expect(await recorded()).toEqual({ standard: scoresOf(won).standard });
});

test("a Vegas score counts only in a game with Vegas's one pass", async () => {
  await Saver.begin(
    after(newGame(withHouseRules(klondike, 'redeals=0'), 1), { type: 'move', move: 'AH-f' }, { type: 'resign' }),
    {},
  ).flush();
  for (const source of ['the summaries', 'the cache']) {
    const { results } = (await allResults())!.find((group) => group.houseRules === 'redeals=0')!;
    expect(statisticsOf(results).bestScores, source).toEqual({ standard: 15, vegas: -47 });
  }
});
