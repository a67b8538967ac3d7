import { readFileSync } from 'node:fs';
import { statusOf } from '@patience/engine';
import { expect, test } from 'vitest';
import { essenceOf } from '../test/games.js';
import { buildTree, formatRecord, readGame, readLink } from './index.js';

const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

test('a version 1 log still opens', () => {
  const game = readGame(fixture('v1.jsonl'));
  expect(statusOf(game)).toBe('won');
  expect(game).toMatchObject({ assisted: true, rules: { name: 'pas-seul', worryBack: true }, start: { deal: 1 } });
  expect(buildTree(game).nodes.flatMap(({ comments }) => comments)).toContain('Trop vite : la dame est enterrée ♛');
});

test('a version 1 record and link still open as that same game', () => {
  const game = essenceOf(readGame(fixture('v1.jsonl')));
  const { tree, node } = readLink(fixture('v1.link'));
  expect(essenceOf(readGame(fixture('v1.patience')))).toEqual(game);
  expect(essenceOf(tree.game)).toEqual(game);
  expect(node).toBe(tree.mainLine[40]);
});

test('so do a record and a link that spell out their rules and cards', () => {
  const game = readGame(fixture('v1-custom.patience'));
  expect(game).toMatchObject({ resigned: true, rules: { build: 'other-suit' }, point: { depth: 1 } });
  expect(essenceOf(readLink(fixture('v1-custom.link')).tree.game)).toEqual(essenceOf(game));
});

test('headers that have since gained a meaning are still tags in a released record, and when it is saved again', () => {
  const game = readGame(fixture('v1-tags.patience'));
  expect(game).toMatchObject({ rules: { redeals: 0 }, start: { tags: { Cells: 'none', DrawCount: 'one' } } });
  expect(formatRecord(game)).toBe(fixture('v1-tags.patience'));
});

test.each([
  ['klondike', { drawCount: 3, redeals: 2 }],
  ['eight-off', { cells: 8, filledCells: 4 }],
  ['every-rule', { lift: 'supermoves', cells: 3, filledCells: 1, acesHome: true, drawCount: 2, redeals: 'unlimited' }],
  ['yukon', { lift: 'any-cards' }],
  ['spider', { houseRules: { suits: '1' } }],
  ['golf', { houseRules: { wrap: 'on' } }],
  ['tripeaks', {}],
  ['pyramid', { houseRules: { redeals: '1' } }],
])('the log, record and link of %s open as one won game', (name, rules) => {
  const game = readGame(fixture(`${name}.jsonl`));
  expect(statusOf(game)).toBe('won');
  expect(game.rules).toMatchObject({ name, ...rules });
  expect(essenceOf(readGame(fixture(`${name}.patience`)))).toEqual(essenceOf(game));
  expect(essenceOf(readLink(fixture(`${name}.link`)).tree.game)).toEqual(essenceOf(game));
});

test.each([
  ['position', { version: 2, cards: { redeals: 1, foundations: { D: 2 } } }, 10],
  ['pyramid-position', { version: 3, cards: { counters: { redeals: 1 } } }, 3],
])('the log, record and link in %s open as one game that starts in mid-game', (name, start, depth) => {
  const game = readGame(fixture(`${name}.jsonl`));
  expect(game).toMatchObject({ start, point: { depth } });
  expect(essenceOf(readGame(fixture(`${name}.patience`)))).toEqual(essenceOf(game));
  expect(essenceOf(readLink(fixture(`${name}.link`)).tree.game)).toEqual(essenceOf(game));
});

test.each([
  ['v1-last-resort', { rules: { draw: 'last-resort' }, resigned: false }],
  ['klondike-resigned', { rules: { drawCount: 3, redeals: 1 }, resigned: true }],
  ['freecell-variations', { rules: { cells: 2 }, resigned: false }],
])('the log, record and link in %s give back the record that their release wrote', (name, expected) => {
  const [log, record, link] = ['jsonl', 'patience', 'link'].map((form) => fixture(`${name}.${form}`));
  for (const game of [readGame(log), readGame(record), readLink(link).tree.game]) {
    expect(game).toMatchObject(expected);
    expect(formatRecord(game)).toBe(record);
  }
});
