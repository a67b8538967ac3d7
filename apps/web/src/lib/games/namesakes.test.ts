import { defineGame, gameTitle, klondike } from '@patience/rules';
import { expect, test } from 'vitest';
import { gameKey } from './game-key.js';
import { withDistinctTitles } from './namesakes.js';

test('custom games of one title are told apart by the rules in which they differ', () => {
  const mine = [{}, { cells: 2 }, { cells: 2, drawCount: 3 as const }, { title: 'Other', cells: 1 }].map((rules) =>
    defineGame({ name: 'mine', title: 'Mine', columns: [3, 3], ...rules }),
  );
  const items = [klondike, ...mine].map((rules) => ({ game: gameKey(rules), title: gameTitle(rules) }));
  expect(withDistinctTitles(items).map(({ title }) => title)).toEqual([
    'Klondike',
    'Mine (custom)',
    'Mine (custom), cells: 2',
    'Mine (custom), draw count: 3, cells: 2',
    'Other (custom)',
  ]);
});
