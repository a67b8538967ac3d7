// What is typed at the command is read or refused with a sentence, however it is mangled.
import { PatienceError, freecell, klondike, newGame, withHouseRules } from '@patience/engine';
import { InvalidArgumentError } from 'commander';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mangled } from '../../../packages/replay/test/mangled.js';
import { Failure } from '../src/failure.js';
import { wordsOfJson } from '../src/play/json-line.js';
import { expandMove } from '../src/play/short-moves.js';
import { readRulesFile } from '../src/rules-file.js';
import { parseDeals } from '../src/survey/deals.js';
import { mergeOdds } from '../src/survey/merge.js';
import { desk } from './cli.js';

const RULES = '{"name":"mine","columns":[3,4],"faceDown":[1,2],"cells":2,"redeals":"unlimited"}';
const PART = `{"winnable":2,"unwinnable":1,"unknown":0,"ranges":[{"first":1,"last":3}],"rules":${RULES}}`;
const game = newGame(freecell, 1);

async function expectClean(read: () => unknown) {
  try {
    await read();
  } catch (error) {
    if (![PatienceError, InvalidArgumentError, Failure].some((kind) => error instanceof kind)) throw error;
    expect((error as Error).message).toMatch(/^\P{Cc}{5,500}$/u);
  }
}

test.each([
  ['2,9, 20..22', parseDeals],
  ['1..10,000', parseDeals],
  ['{"command":"new","deal":6}', wordsOfJson],
  ['{"move":"7H-3"}', wordsOfJson],
  ['10c > c2', (text: string) => expandMove(game, text)],
  ['c1 5', (text: string) => expandMove(game, text)],
  ['draw-count=3, redeals = 2', (text: string) => withHouseRules(klondike, text)],
])('mangled forms of %s', (sample, read) =>
  fc.assert(
    fc.asyncProperty(mangled(sample), (text) => expectClean(() => read(text))),
    { seed: 52, numRuns: 1000 },
  ),
);

test.each([
  ['a rules file', RULES, readRulesFile],
  ['a part of a survey', PART, (file: string) => mergeOdds([file])],
])('mangled forms of %s', async (_, sample, read) => {
  const { path, write } = desk({ file: sample });
  await read(path('file'));
  await fc.assert(
    fc.asyncProperty(mangled(sample), (text) => expectClean(() => (write('file', text), read(path('file'))))),
    { seed: 52, numRuns: 500 },
  );
});
