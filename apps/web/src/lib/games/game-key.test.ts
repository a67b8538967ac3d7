import { playPath } from '$lib/addresses.js';
import { BUILDERS, defineGame, freecell, klondike, pasSeul, somerset, type Rules } from '@patience/rules';
import { expect, test } from 'vitest';
import { parseDefinitionQuery } from './definition-query.js';
import { gameKey } from './game-key.js';

const ODD: Rules[] = [
  ...BUILDERS.map((rules) => ({ ...rules, name: 'mine' })),
  { ...pasSeul, name: '7', title: 'true', draw: 'last-resort' },
  { ...klondike, title: 'a&deal=3?#/ 100%2C, +<b>é𝄞', drawCount: 2, redeals: 1 },
  defineGame({ name: 'constructor', columns: [0] }),
];

test.each(ODD)('the address of the custom game $title holds all of its rules', (rules) => {
  const { pathname, searchParams } = new URL(playPath(rules, { deal: 5 }), 'https://example.org');
  expect([pathname, searchParams.get('deal')]).toEqual(['/play/custom/', '5']);
  expect(parseDefinitionQuery(searchParams)).toEqual(rules);
});

test('keys are stored, so they never change', () => {
  expect(gameKey({ ...klondike, drawCount: 3 })).toBe('klondike');
  expect(gameKey({ ...somerset, lift: 'runs' })).toBe(
    'custom?name=somerset&title=Somerset&columns=1,2,3,4,5,6,7,8,8,8&worryBack=true',
  );
  expect(gameKey({ ...freecell, name: 'two', title: 'Two cells', cells: 2 })).toBe(
    'custom?name=two&title=Two+cells&columns=7,7,7,7,6,6,6,6&lift=supermoves&cells=2',
  );
});

test.each([
  ['name=a', '"columns" is missing'],
  ['name=a&columns=3,x', '"columns" must be a list of whole numbers'],
  ['name=a&columns=3&cells=', '"cells" must be one of'],
])('the query %s is refused', (query, reason) => {
  expect(() => parseDefinitionQuery(new URLSearchParams(query))).toThrow(reason);
});
