import { readFileSync } from 'node:fs';
import { isRefusal, newGame, perform, statusOf } from '@patience/engine';
import {
  dealPosition,
  defineGame,
  freecell,
  gameNamed,
  klondike,
  pasSeul,
  somerset,
  withHouseRules,
} from '@patience/rules';
import { describe, expect, test } from 'vitest';
import { solve, solving } from '@patience/solver';
import { lateIn } from '../test/coaching.js';

function replay(rules, deal, moves) {
  let game = newGame(rules, deal);
  for (const move of moves) {
    const next = perform(game, { type: 'move', move });
    if (isRefusal(next)) return next.message;
    game = next;
  }
  return statusOf(game);
}

function rowsOf(file) {
  const text = readFileSync(new URL(`../fixtures/${file}`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
}

const reference = rowsOf('verdicts.tsv');

describe.each(['pas-seul', 'somerset'])('%s', (game) => {
  test.each(['on', 'off'])('with worry-back %s agrees with the reference, and each win replays', (worryBack) => {
    const rules = withHouseRules(gameNamed(game), `worry-back=${worryBack}`);
    const rows = reference.filter((row) => row[0] === game && row[1] === worryBack);
    expect(rows).toHaveLength(1000);
    for (const [, , deal, expected] of rows) {
      const { verdict, moves } = solve(rules, dealPosition(rules, Number(deal)), { shorten: false });
      if (expected === 'unknown') expect(verdict, `deal ${deal}`).not.toBe('unknown');
      else expect(verdict, `deal ${deal}`).toBe(expected);
      if (verdict === 'winnable') expect(replay(rules, Number(deal), moves), `deal ${deal}`).toBe('won');
    }
  });
});

const newer = rowsOf('verdicts-klondike-freecell.tsv');

// `pnpm bench` holds every row against its rival. Here the slowest deals are left undecided.
test.each([
  ['klondike', '-', 1000],
  ['klondike', 'draw-count=3', 300],
  ['freecell', '-', 1000],
  ['freecell', 'cells=2', 300],
])('%s %s agrees with the reference, and each win replays @long', (game, settings, count) => {
  const rules = withHouseRules(gameNamed(game), settings === '-' ? '' : settings);
  let decided = 0;
  for (const [, , deal, expected] of newer.filter((row) => row[0] === game && row[1] === settings).slice(0, count)) {
    const { verdict, moves } = solve(rules, dealPosition(rules, Number(deal)), { shorten: false, nodes: 100_000 });
    if (verdict !== 'unknown') decided++;
    if (verdict !== 'unknown' && expected !== 'unknown') expect(verdict, `deal ${deal}`).toBe(expected);
    if (verdict === 'winnable') expect(replay(rules, Number(deal), moves), `deal ${deal}`).toBe('won');
  }
  expect(decided).toBeGreaterThan(0.9 * count);
});

test('FreeCell deal 11,982 is proved lost', () => {
  expect(solve(freecell, dealPosition(freecell, 11_982)).verdict).toBe('unwinnable');
});

describe('a win that needs spaces, shifts and a foundation used together is found', () => {
  test.each([1068, 23388, 48929])('in Somerset deal %i', (deal) => {
    expect(replay(somerset, deal, solve(somerset, dealPosition(somerset, deal), { shorten: false }).moves)).toBe('won');
  });

  test.each([
    'QC 5C 8C JC QS 9D QH / 9H TS TC KC KD 9S 8H 7C / 7H 8S 6H 6C TH 9C / / JH KH JD 8D KS / QD JS TD',
    'JS TD / KH QC / QH / KC 9D 5H JD TC 9H 8C 7D / 7H KD 8D JH TS JC / QD 6H KS 6D QS TH 9C 8H',
    'JD TC / QD QC / 9S 8H 7S QS KH TS 5D JH / 6S JS 8C 7H 9C 8D 6D TD 9D / TH 9H KC KS QH JC / KD 7D 8S',
  ])('in %s', (text) => {
    const rules = { ...somerset, columns: Array(6).fill(1), faceDown: Array(6).fill(0) };
    expect(solve(rules, lateIn(rules, text.split('/'))).verdict).toBe('winnable');
  });
});

test.each([
  ['with no empty pile', { columns: Array(13).fill(3), build: 'same-suit' }, 8],
  ['first searched without worry-back', { columns: Array(10).fill(3), lift: 'single-cards', worryBack: true }, 6],
])('a custom game %s is won', (_, definition, deal) => {
  const rules = defineGame({ name: 'custom', ...definition });
  expect(replay(rules, deal, solve(rules, dealPosition(rules, deal)).moves)).toBe('won');
});

test('a game with a stock, and many cells and columns to shuffle cards among, is won quickly', () => {
  const rules = defineGame({ name: 'roomy', columns: Array(13).fill(3), cells: 8, drawCount: 3, redeals: 2 });
  for (let deal = 1; deal <= 10; deal++) {
    expect(solve(rules, dealPosition(rules, deal), { nodes: 10_000, shorten: false }).verdict).toBe('winnable');
  }
});

describe('solutions', () => {
  const wins = (rules, count, options = {}) =>
    Array.from({ length: count }, (_, index) => 5001 + index)
      .map((deal) => ({ deal, ...solve(rules, dealPosition(rules, deal), options) }))
      .filter(({ verdict }) => verdict === 'winnable');

  test('in Somerset have a median of at most 100 moves @long', () => {
    const solutions = wins(somerset, 100);
    for (const { deal, moves } of solutions) expect(replay(somerset, deal, moves)).toBe('won');
    const lengths = solutions.map(({ moves }) => moves.length).sort((one, other) => one - other);
    expect(lengths[lengths.length >> 1]).toBeLessThanOrEqual(100);
  });

  test('in FreeCell have a median of at most 90 moves', () => {
    const solutions = wins(freecell, 60);
    for (const { deal, moves } of solutions) expect(replay(freecell, deal, moves)).toBe('won');
    expect(solutions.map(({ moves }) => moves.length).sort((one, other) => one - other)[30]).toBeLessThanOrEqual(90);
  });

  test.each(rowsOf('shortest-klondike.tsv').slice(1))(
    'in Klondike with %s, deal %s, are within three moves of the shortest',
    (settings, deal, shortest) => {
      const rules = withHouseRules(klondike, settings);
      const { moves } = solve(rules, dealPosition(rules, Number(deal)));
      expect(replay(rules, Number(deal), moves)).toBe('won');
      expect(moves.length).toBeLessThanOrEqual(Number(shortest) + 3);
    },
  );

  test.each(['draw-count=1', 'draw-count=3'])(
    'in Klondike with %s play a card in every pass through the stock @long',
    (settings) => {
      const rules = withHouseRules(klondike, settings);
      for (const { deal, moves } of wins(rules, 20, { nodes: 200_000 })) {
        expect(replay(rules, deal, moves)).toBe('won');
        expect(moves.join(' ')).not.toMatch(/(^|redeal )(draw )*redeal/);
      }
    },
  );

  test.each([
    ['Somerset', somerset],
    ['Pas Seul', pasSeul],
    ['last-resort Pas Seul', withHouseRules(pasSeul, 'draw=last-resort worry-back=on')],
    [
      'a game of any suit',
      defineGame({ name: 'any', columns: somerset.columns, build: 'any-suit', lift: 'single-cards' }),
    ],
    ['single cards with a stock', defineGame({ name: 'one', columns: Array(10).fill(3), lift: 'single-cards' })],
  ])('in %s win, and have no move that could be left out', (_, rules) => {
    const solutions = wins(rules, 8, { nodes: 20_000 });
    expect(solutions.length).toBeGreaterThan(0);
    for (const { deal, moves } of solutions.slice(0, 3)) {
      expect(replay(rules, deal, moves)).toBe('won');
      moves.forEach((_, at) => expect(replay(rules, deal, moves.toSpliced(at, 1))).not.toBe('won'));
    }
  });

  test('of a won position are empty', () => {
    const won = {
      ...dealPosition(somerset, 1),
      columns: Array(10).fill([]),
      foundations: { C: 13, D: 13, H: 13, S: 13 },
    };
    expect(solve(somerset, won)).toMatchObject({ verdict: 'winnable', moves: [] });
  });
});

describe('a search that is cut short says unknown', () => {
  // Unwinnable, and slow to prove so.
  const hard = dealPosition(pasSeul, 59);

  test('by nodes, and the same each time', () => {
    const cut = solve(pasSeul, hard, { nodes: 5000 });
    expect(cut.verdict).toBe('unknown');
    expect(cut.nodes).toBeLessThan(5100);
    expect(solve(pasSeul, hard).verdict).toBe('unwinnable');
    expect(solve(pasSeul, hard, { nodes: 5000 })).toEqual(cut);
  });

  test('by time', () => {
    expect(solve(pasSeul, hard, { milliseconds: 0 }).verdict).toBe('unknown');
  });

  test.each([0, 0.001, 0.5])('by %s MB of memory', (megabytes) => {
    expect(solve(pasSeul, hard, { megabytes }).verdict).toBe('unknown');
  });

  test('by a signal, after reporting progress', () => {
    const controller = new AbortController();
    const reports = [];
    const onProgress = ({ nodes }) => reports.push(nodes) === 2 && controller.abort();
    expect(solve(pasSeul, hard, { signal: controller.signal, onProgress }).verdict).toBe('unknown');
    expect(reports).toHaveLength(2);
    expect(reports[1]).toBeGreaterThan(reports[0]);
  });

  test('and a paused one is not disturbed by another', () => {
    const paused = solving(pasSeul, hard);
    let step = paused.next();
    while (!step.done) {
      solve(somerset, dealPosition(somerset, 2), { shorten: false });
      step = paused.next();
    }
    expect(step.value).toEqual(solve(pasSeul, hard));
  });
});
