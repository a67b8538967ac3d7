import { textOf } from '$lib/read-file.js';
import { readDefinition } from '@patience/replay/definition';
import { BUILDERS, builtInGame, freecell, klondike, pasSeul } from '@patience/rules';
import { expect, test } from 'vitest';
import { draftOf, named, rulesOf } from './draft.js';

const titled = (title: string, own = [named(klondike, { ...draftOf(klondike), title: 'Taken' }, [])]) =>
  named(freecell, { ...draftOf(freecell), title }, own);

test('the form holds every rule of a game', () => {
  const odd = { ...pasSeul, faceDown: [0, 1, 2, 0, 1, 2], draw: 'last-resort' as const };
  for (const rules of [...BUILDERS, odd])
    expect(rulesOf(draftOf(rules))).toEqual({ ...rules, name: 'draft', title: 'draft' });
});

test('an answer that the form no longer shows has no effect', () => {
  const draft = { ...draftOf(klondike), columns: ' 13, 13 13,13, ', drawCount: 3, filledCells: 2 } as const;
  expect(rulesOf(draft)).toMatchObject({ stock: false, drawCount: 1, redeals: 0, filledCells: 0 });
});

test('a game is named after its title, and never becomes a built-in game', () => {
  const games = ['  Côte d’Or ', 'FreeCell!', '接龙'].map((title) => titled(title));
  expect(games.map(({ name }) => name)).toEqual(['cote-d-or', 'own-freecell', 'own-game']);
  expect(games.filter(builtInGame)).toEqual([]);
});

test.each([
  [' ', 'give your game a name'],
  ['free cell', 'FreeCell is a built-in game'],
  ['taken', 'already have a game called'],
  ['a\u202Eb', 'control character'],
])('the title %j is refused', (title, reason) => expect(() => titled(title)).toThrow(reason));

test.each([
  ['\n', 'empty'],
  ['{"name":"a","columns":[3],}', 'not JSON'],
  ['{"name":"a","colums":[3]}', '"colums" is not a rule'],
  ['{"format":"patience-export"}\n{}', 'History page'],
  [' '.repeat(100_001), 'at most 100000 characters'],
])('a file that is no definition is refused, case %#', async (text, reason) => {
  await expect(textOf(new Blob([text])).then(readDefinition)).rejects.toThrow(reason);
});
