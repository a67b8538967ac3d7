import 'fake-indexeddb/auto';
import { addOwnGame, deleteOwnGame, ownGames } from '$lib/storage/own-games.js';
import { eventsOf, newGame, pasSeul, perform, type Command, type Game } from '@patience/engine';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { write } from '$lib/storage/database.js';
import { exportAll } from './export.js';
import { deleteGame } from '$lib/storage/changes.js';
import { latestGames, listGames, loadGame } from '$lib/storage/games.js';
import { importAll } from './import.js';
import { newLabel } from '$lib/storage/label.js';
import { Saver, unsaved } from '$lib/storage/saver.svelte.js';
import { putEvents, putSummary } from '$lib/storage/schema.js';
import { addToStudy, readStudy } from '$lib/storage/study.js';
import { summarise } from '$lib/storage/summary.js';

const DRAW: Command = { type: 'move', move: 'draw' };
const UNDO: Command = { type: 'undo' };

const played = (...commands: Command[]) =>
  commands.reduce((game, command) => perform(game, command) as Game, newGame(pasSeul, 617));
const load = (text: string) => importAll(new Blob([text]));
const exported = async () => (await exportAll()).lines.join('');

async function stored() {
  const { games } = await listGames();
  return Promise.all(games.map(async ({ id }) => eventsOf((await loadGame(id))!.game)));
}

const clear = () =>
  write((transaction) =>
    Promise.all([...transaction.objectStoreNames].map((name) => transaction.objectStore(name).clear())),
  );

/** Exports of one game at several stages, each going on from the first. The store is left empty. */
async function stages(...games: Game[]) {
  const saver = Saver.begin(played(DRAW), {});
  await saver.flush();
  const first = await exported();
  const texts = [first];
  for (const game of games) {
    await (await loadGame(saver.summary.id))!.save(game);
    texts.push(await exported());
    await clear();
    await load(first);
  }
  await clear();
  return texts;
}

beforeEach(async () => void (await clear()));

test('an import brings a game up to date, and an older file takes nothing away', async () => {
  const [early, late] = await stages(played(DRAW, DRAW));
  expect(await load(early)).toMatchObject({ added: 1 });
  expect(await load(late)).toMatchObject({ added: 0, extended: 1 });
  expect(await load(early)).toMatchObject({ added: 0, known: 1 });
  expect(await stored()).toEqual([eventsOf(played(DRAW, DRAW))]);
});

test('a game that went two ways on two devices is kept both ways, once, as one attempt', async () => {
  const [, here, there] = await stages(played(DRAW, DRAW), played(DRAW, UNDO));
  for (const text of [here, there, there, here]) await load(text);
  const logs = await stored();
  expect(logs).toHaveLength(2);
  expect(logs).toEqual(expect.arrayContaining([played(DRAW, DRAW), played(DRAW, UNDO)].map((game) => eventsOf(game))));
  expect(new Set((await listGames()).games.map(({ attempt }) => attempt)).size).toBe(1);
});

test('stages of one game in one file come in once', async () => {
  const texts = await stages(played(DRAW, DRAW), played(DRAW, UNDO));
  const lines = texts.map((text) => text.split('\n')[1]);
  expect(await load(texts[0] + lines.join('\n'))).toMatchObject({ added: 2, extended: 1, known: 1 });
});

test.each(['\n', '', '\r\n\uFEFF'])('exports that are joined by %j come in as they would one by one', async (joint) => {
  const [, here, there] = await stages(played(DRAW, DRAW), played(DRAW, UNDO));
  const first = readFileSync(new URL('../../../fixtures/export-1-results.jsonl', import.meta.url), 'utf8');
  const losses = async () => (await listGames()).games.flatMap(({ id, gaveUpAt }) => (gaveUpAt ? [id] : []));
  await load(first);
  const lostAlone = await losses();
  await clear();
  const joined = [here, first, there].map((text) => text.trim()).join(joint);
  expect(await load(joined)).toMatchObject({ added: 11, damaged: [] });
  expect(await losses()).toEqual(lostAlone);
});

test('two imports of one file at once add each game once', async () => {
  const [text] = await stages();
  const outcomes = await Promise.all([load(text), load(text)]);
  expect(outcomes.map(({ added, known }) => [added, known]).sort()).toEqual([
    [0, 1],
    [1, 0],
  ]);
  expect(await stored()).toEqual([eventsOf(played(DRAW))]);
});

test('a request that fails is reported by its own cause, and nothing of its transaction is stored', async () => {
  const summary = summarise(newLabel({}), played(DRAW));
  const twice = write(async (transaction) =>
    [1, 2].forEach(() => putEvents(transaction, summary, eventsOf(played(DRAW)))),
  );
  await expect(twice).rejects.toMatchObject({ name: 'ConstraintError' });
  expect(await stored()).toEqual([]);
});

test('of two unsaved copies of a game, the longer clock is listed, whichever comes last', async () => {
  const game = played(DRAW);
  const summary = summarise(newLabel({}), game);
  const savers = [8000, 7000].map((clock) => new Saver({ ...summary, clock }, game, 0));
  for (const saver of savers) unsaved.add(saver);
  const { games } = await listGames();
  unsaved.clear();
  expect(games).toMatchObject([{ clock: 8000 }]);
});

test('a game that the browser has lost is stored again whole, and one that the player deleted is not', async () => {
  const saver = Saver.begin(played(DRAW), {});
  await saver.flush();
  await clear();
  await saver.save(played(DRAW, DRAW));
  expect(await stored()).toEqual([eventsOf(played(DRAW, DRAW))]);
  await deleteGame(saver.summary.id);
  await saver.save(played(DRAW, DRAW, DRAW));
  expect(await stored()).toEqual([]);
});

test('study goes with its game through export, import and delete', async () => {
  const saver = Saver.begin(played(), {});
  await saver.flush();
  const { id } = saver.summary;
  const edits = ['here', 'there'].map((text, time) => ({ id: text, time, text }));
  await addToStudy(id, edits[0]);
  const here = await exported();
  await deleteGame(id);
  expect(await readStudy(id)).toEqual([]);

  expect(await load(here.replaceAll('"here"', '"there"').replace('"time":0', '"time":1'))).toMatchObject({ added: 1 });
  expect(await load(here)).toMatchObject({ added: 0, extended: 1 });
  expect(await load(here)).toMatchObject({ known: 1 });
  expect(await readStudy(id)).toEqual(edits);
});

test('the clock and giving up travel in an export, even to a store that has the moves', async () => {
  const saver = Saver.begin(played(DRAW), {});
  const before = await exported();
  saver.note({ clock: 26_000, gaveUpAt: 5 });
  await saver.flush();
  const after = await exported();
  await clear();
  for (const text of [before, after, before]) await load(text);
  expect((await listGames()).games).toMatchObject([{ clock: 26_000, gaveUpAt: 5 }]);
});

test('games of the player’s own making travel in an export, once, and a damaged one costs no other', async () => {
  const mine = { ...pasSeul, name: 'mine', cells: 2 };
  addOwnGame(mine);
  const text = await exported();
  deleteOwnGame(mine);
  expect(ownGames()).toEqual([]);
  expect(await load(text.replace('"ownGames":[', '"ownGames":[{"name":"x"},'))).toMatchObject({
    ownGames: 1,
    damaged: [{ line: 1, reason: expect.stringContaining('"columns" is missing') }],
  });
  expect(await load(text)).toMatchObject({ ownGames: 0 });
  expect(ownGames()).toEqual([mine]);
});

test('a file in another encoding is refused, and one that is cut inside a letter loses only that game', async () => {
  const [text] = await stages();
  await expect(importAll(new Blob([Buffer.from(`\uFEFF${text}`, 'utf16le')]))).rejects.toThrow('not UTF-8');
  expect(await importAll(new Blob([Buffer.from(`${text}{"é`).subarray(0, -1)]))).toMatchObject({ added: 1 });
});

test('a file saved again by an editor imports like the clean one', async () => {
  const [text] = await stages();
  expect(await load(`\uFEFF\r\n${text.replaceAll('\n', ' \r\n\r\n').trimEnd()}`)).toMatchObject({
    added: 1,
    damaged: [],
  });
});

test('a cut-off or illegal game is reported by its line, and the others come in', async () => {
  const [header, line] = (await stages())[0].split('\n');
  const lines = [header, line.replace('"move":"draw"', '"move":"KS-f"'), line, line.slice(0, 200)];
  expect(await load(lines.join('\n'))).toEqual({
    added: 1,
    extended: 0,
    known: 0,
    ownGames: 0,
    puzzles: 0,
    damaged: [
      { line: 2, reason: expect.stringContaining('K♠') },
      { line: 4, reason: 'it is cut off, or is not JSON' },
    ],
  });
});

test('a store is listed whole, a few games at a time, and its latest games are found by themselves', async () => {
  const summary = summarise(newLabel({}), played(DRAW));
  const ids = Array.from({ length: 12 }, (_, index) => String(index));
  await write(async (transaction) =>
    ids.forEach((id) => putSummary(transaction, { ...summary, id, updated: Number(id) })),
  );
  for (const atOnce of [4, 5]) expect((await listGames(atOnce)).games.map(({ id }) => id)).toEqual(ids.toReversed());
  expect((await latestGames('pas-seul', 3)).map(({ id }) => id)).toEqual(['11', '10', '9']);
  expect(await latestGames('pas-seul', 50)).toHaveLength(12);
  expect(await latestGames('somerset', 3)).toEqual([]);
});

test.each([
  ['', 'not a Patience export'],
  ['null', 'not a Patience export'],
  ['{"format":"patience-export","version":3}', 'needs a newer Patience'],
])('%j is refused', async (text, reason) => {
  await expect(load(text)).rejects.toThrow(reason);
});

test('the dates of deleted games come in once, and go out again', async () => {
  const file = readFileSync(new URL('../../../fixtures/export-deleted.jsonl', import.meta.url), 'utf8');
  await load(file + file);
  expect(JSON.parse((await exportAll()).lines[0]).deleted).toEqual(JSON.parse(file).deleted);
});
