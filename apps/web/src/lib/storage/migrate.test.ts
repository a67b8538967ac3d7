import 'fake-indexeddb/auto';
import { resultsOf } from '$lib/history/results.js';
import { eventsOf, newGame, perform, type Game } from '@patience/engine';
import { defineGame, type GameDefinition } from '@patience/rules';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { newLabel } from './label.js';
import { summarise } from './summary.js';

const eastcliff = JSON.parse(readFileSync(new URL('../../../../../examples/eastcliff.json', import.meta.url), 'utf8'));
const DEFINITIONS: GameDefinition[] = [
  eastcliff,
  { ...eastcliff, worryBack: false },
  { ...eastcliff, spaces: 'kings' },
  { name: 'mine', columns: [3, 3] },
];

test.each([1, 2])('custom games in a store of version %i open as the games that they are', async (version) => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.resetModules();
  const old = await openDB('patience', version, {
    upgrade(created) {
      const games = created.createObjectStore('games', { keyPath: 'id' });
      games.createIndex('latest', ['game', 'updated']);
      games.createIndex('deal', 'deal');
      games.createIndex('attempt', 'attempt');
      created.createObjectStore('events');
      if (version === 2) created.createObjectStore('study');
    },
  });
  for (const [index, definition] of DEFINITIONS.entries()) {
    const game = perform(newGame(defineGame(definition), 1), { type: 'move', move: 'draw' }) as Game;
    const identity = { game: version === 1 ? definition.name : 'custom', title: game.rules.title, houseRules: '' };
    const summary = { ...summarise(newLabel({}), game), ...identity, updated: 9 - index };
    await old.put('games', summary);
    await old.put('events', eventsOf(game), [summary.id, 0]);
  }
  old.close();

  const { loadGame, recentGames } = await import('./games.js');
  const { games } = await recentGames();
  expect(games).toMatchObject([
    { game: 'eastcliff', title: 'Eastcliff', houseRules: '' },
    { game: 'eastcliff', title: 'Eastcliff', houseRules: 'worry-back=off' },
    { game: expect.stringMatching(/^custom\?name=eastcliff&.*spaces=kings/), title: 'Eastcliff (custom)' },
    { game: 'custom?name=mine&columns=3,3', title: 'mine (custom)' },
  ]);
  expect(resultsOf(games)).toEqual([]);
  for (const [index, { id }] of games.entries())
    expect((await loadGame(id))?.game.rules).toEqual(defineGame(DEFINITIONS[index]));
});
