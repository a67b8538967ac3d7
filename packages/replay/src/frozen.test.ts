import { readFileSync } from 'node:fs';
import { statusOf } from '@patience/engine';
import { expect, test } from 'vitest';
import { essenceOf } from '../test/games.js';
import { buildTree, readGame, readLink } from './index.js';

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
