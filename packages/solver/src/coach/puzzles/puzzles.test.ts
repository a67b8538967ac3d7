import { newGame } from '@patience/engine';
import { dealPosition, freecell, gameNamed, klondike, legalMoves, pasSeul, somerset } from '@patience/rules';
import { viewOf, withHouseRules } from '@patience/rules';
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { after, plainSearch } from '../../../../../tooling/lab/src/cross-check/plain-search.js';
import { explainLoss, judgeMove } from '../../index.js';
import { unseenCards } from '../unseen.js';
import { LEVELS, PUZZLE_GAMES, dailyPuzzle, loadPuzzles, numbersOf } from './index.js';
import { betterResult, nextPuzzle, quickRuling, resultAfter, withCardsShown } from './index.js';
import { isWaitingMove } from './waiting.js';

/** For each batch of puzzles that has been released, how many there were by then, and their hash. Only add to it. */
const FROZEN = {
  'pas-seul': { 200: 'd3cc39782757378d' },
  somerset: { 200: '1201593b6a704f81' },
  klondike: { 200: 'b6fc4efaace02bbc' },
  freecell: { 200: '670480673211e63a' },
};

describe.each(PUZZLE_GAMES)('$title', (rules) => {
  const oneIn = async (count: number) => (await loadPuzzles(rules)).filter((_, index) => index % count === 0);

  test('no puzzle changes its number, its cards, its answers or its level', async () => {
    const texts = (await loadPuzzles(rules)).map((puzzle) => {
      const { columns, cells, stock, waste, foundations } = puzzle.position;
      return JSON.stringify([columns, cells, stock, waste, foundations, puzzle.answers, puzzle.level]);
    });
    const hashOf = (count) => createHash('sha256').update(texts.slice(0, count).join()).digest('hex').slice(0, 16);
    const counts = [...Object.keys(FROZEN[rules.name]).map(Number), texts.length];
    expect(Object.fromEntries(counts.map((count) => [count, hashOf(count)]))).toEqual(FROZEN[rules.name]);
  });

  test('in each puzzle no card is unseen, most moves lose, and the tempting one does', async () => {
    const puzzles = await loadPuzzles(rules);
    for (const puzzle of puzzles) {
      const { position, answers, tempting } = puzzle;
      const legal = legalMoves(rules, position);
      expect(newGame(rules, position).point.position).toEqual(position);
      expect(unseenCards(viewOf(position))).toEqual([]);
      expect(legal).toEqual(expect.arrayContaining([...answers, tempting]));
      expect(answers).not.toContain(tempting);
      expect(2 * answers.length).toBeLessThan(legal.length);
    }
    expect(new Set(puzzles.map(({ deal }) => deal)).size).toBe(puzzles.length);
    for (const level of LEVELS) expect(numbersOf(puzzles, level).length).toBeGreaterThan(40);
  });

  test('the solver decides every legal move of every puzzle as its answers say @long', async () => {
    for (const { position, answers } of await loadPuzzles(rules)) {
      const legal = legalMoves(rules, position);
      expect(legal.map((move) => judgeMove(rules, position, move))).toEqual(
        legal.map((move) => (answers.includes(move) ? 'winnable' : 'unwinnable')),
      );
    }
  });

  test('the coach says why the tempting move loses @long', async () => {
    for (const { position, tempting } of await oneIn(20)) {
      expect(explainLoss(rules, position, tempting).claim).not.toHaveLength(0);
    }
  });

  test('the quick ruling on a first move follows the answers', async () => {
    for (const puzzle of await oneIn(5)) {
      for (const move of legalMoves(rules, puzzle.position)) {
        const ruling = quickRuling(puzzle, { position: puzzle.position, depth: 0 }, move);
        expect(puzzle.answers.includes(move) ? ['right', 'waiting'] : ['wrong']).toContain(ruling);
      }
    }
  });
});

/** `PLAIN_POSITIONS=60000` lets the plain search decide most of the moves, which takes too long for every run. */
const PLAIN_POSITIONS = Number(process.env.PLAIN_POSITIONS ?? 300);

test('a plain search agrees with the answers, wherever it ends quickly', async () => {
  const sample = (await Promise.all(PUZZLE_GAMES.map(loadPuzzles))).flat().filter((_, index) => index % 50 === 0);
  const agreements = sample.flatMap(({ rules, position, answers }) =>
    legalMoves(rules, position).flatMap((move) => {
      const verdict = plainSearch(after(newGame(rules, position), move), PLAIN_POSITIONS);
      return verdict === 'unknown' ? [] : (verdict === 'winnable') === answers.includes(move);
    }),
  );
  expect(agreements.length).toBeGreaterThan(20);
  expect(agreements).not.toContain(false);
});

test('a game without puzzles names those that have them', async () => {
  await expect(loadPuzzles(gameNamed('eight-off'))).rejects.toThrow('pas-seul, somerset, klondike, freecell');
});

test('every date has a puzzle, and what is no date is refused', () => {
  expect(dailyPuzzle('1969-12-31')).toEqual({ rules: freecell, number: 124 });
  for (const date of ['today', '2027-02-30']) expect(() => dailyPuzzle(date)).toThrow('a date is written like');
});

test('the puzzle of the day never changes, and none comes twice in 800 days', () => {
  const nameOf = (date: string) => `${dailyPuzzle(date).rules.name} ${dailyPuzzle(date).number}`;
  expect(['2027-01-03', '2027-01-04', '2030-06-30'].map(nameOf)).toEqual([
    'somerset 186',
    'klondike 186',
    'freecell 72',
  ]);
  const dates = Array.from({ length: 800 }, (_, day) => new Date(Date.UTC(2027, 0, 1 + day)).toJSON().slice(0, 10));
  expect(new Set(dates.map(nameOf)).size).toBe(800);
});

test('a move waits only if nothing is lost by it', () => {
  const dealt = (rules, deal) => withCardsShown(rules, dealPosition(rules, deal));
  expect(isWaitingMove(klondike, dealt(klondike, 1), 'draw')).toBe(true);
  expect(isWaitingMove(pasSeul, dealt(pasSeul, 1), 'draw')).toBe(false);
  const lastPass = withHouseRules(klondike, 'redeals=0');
  expect(isWaitingMove(lastPass, dealt(lastPass, 1), 'draw')).toBe(false);

  // Taking a card from the waste shifts the threes, so drawing on never brings that position round again.
  const threes = withHouseRules(klondike, 'draw-count=3');
  const { stock, ...rest } = dealt(threes, 1);
  expect(isWaitingMove(threes, { ...rest, waste: stock.slice(0, 3), stock: stock.slice(3) }, 'draw')).toBe(true);
  expect(isWaitingMove(threes, { ...rest, waste: stock.slice(0, 2), stock: stock.slice(2) }, 'draw')).toBe(false);

  // In this deal 6♠ lies on 6♦, which would not take it back.
  expect(isWaitingMove(freecell, dealt(freecell, 1), '6S-c')).toBe(false);
  // Here 10♥ has gone onto a jack, and can come back to it from the column that it left empty.
  const built = after(newGame(somerset, 2), 'TH-2').point.position;
  expect(isWaitingMove(somerset, built, 'TH-1')).toBe(true);
});

test('a result never gets worse, and only a first try counts as one', () => {
  expect([undefined, 'missed', 'solved', 'first-try'].map((before) => resultAfter(before, true))).toEqual([
    'first-try',
    'solved',
    'solved',
    'first-try',
  ]);
  expect([undefined, 'first-try'].map((before) => resultAfter(before, false))).toEqual(['missed', 'first-try']);
  expect(betterResult('solved', 'missed')).toBe('solved');
});

test('the next puzzle is an untried one of the level, and then a missed one', async () => {
  const puzzles = await loadPuzzles(somerset);
  const hard = numbersOf(puzzles, 'hard');
  const results = new Map([[hard[0], 'missed']]);
  const next = (from?: number) => nextPuzzle(puzzles, (number) => results.get(number), 'hard', from);
  expect([next(), next(hard[1]), next(hard.at(-1))]).toEqual([hard[1], hard[2], hard[1]]);
  for (const number of hard.slice(1)) results.set(number, 'solved');
  expect([next(), next(hard[0])]).toEqual([hard[0], undefined]);
});
