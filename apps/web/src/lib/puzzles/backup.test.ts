import 'fake-indexeddb/auto';
import { exportAll } from '$lib/backup/export.js';
import { importAll } from '$lib/backup/import.js';
import { newGame, somerset } from '@patience/engine';
import { beforeEach, expect, test, vi } from 'vitest';
import { importPuzzles } from './backup.js';
import { addMistakes, storedMistakes } from './mistakes.js';
import { recordTry, storedResults } from './results.js';

const { start } = newGame(somerset, 2);
const mistake = (id: string, found = 1) => ({ id, start, move: 'TH-2', deal: 2, moveNumber: 1, found });

function newBrowser() {
  const items = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
  });
}

beforeEach(newBrowser);

test('an export carries results and mistakes to another browser, where the better result stands', async () => {
  recordTry('somerset 1', true);
  recordTry('somerset 2', false);
  addMistakes(mistake('a'));
  const file = new Blob((await exportAll()).lines);

  newBrowser();
  recordTry('somerset 1', false);
  recordTry('somerset 2', true);
  expect(await importAll(file)).toMatchObject({ puzzles: 2 });
  expect(await importAll(file)).toMatchObject({ puzzles: 0 });
  expect(Object.fromEntries(storedResults())).toEqual({ 'somerset 1': 'first-try', 'somerset 2': 'first-try' });
  expect(storedMistakes()).toEqual([mistake('a')]);
});

test('a damaged result or mistake leaves the others as they are', () => {
  const mistakes = [null, { ...mistake('a'), start: {} }, { ...mistake('b'), move: 'KS-f' }, mistake('c')];
  expect(importPuzzles({ results: { 'somerset 1': 7, 'somerset 2': 'solved' }, mistakes })).toBe(2);
  for (const nonsense of [undefined, 5, 'text', { results: [], mistakes: 3 }]) expect(importPuzzles(nonsense)).toBe(0);
  expect([...storedResults().keys(), ...storedMistakes().map(({ id }) => id)]).toEqual(['somerset 2', 'c']);
});

test('past 500 mistakes the solved ones go first, and then the oldest', () => {
  addMistakes(Array.from({ length: 500 }, (_, found) => mistake(String(found), found)));
  recordTry('mistake 400', true);
  addMistakes([mistake('500', 500), mistake('501', 501)]);
  const kept = storedMistakes().map(({ found }) => found);
  expect([kept.length, kept[0], kept.at(-1), kept.includes(400)]).toEqual([500, 501, 1, false]);
});

test('an import says so when the browser refuses it', () => {
  vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
  expect(() => importPuzzles({ results: { 'somerset 1': 'solved' } })).toThrow('not stored');
});
