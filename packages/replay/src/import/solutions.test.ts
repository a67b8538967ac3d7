import { newGame, statusOf, type Game } from '@patience/engine';
import { freecell, gameNamed, klondike, somerset } from '@patience/rules';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEEDED, faultIn, playOut, printed } from '../../test/games.js';
import { formatBoard, formatRecord, formatStandardNotation, readGame, readGames } from '../index.js';
import { checkScripts } from '../script/index.js';

const FREECELL_1 = { rules: freecell, deal: 1 };
const HEADERS = '[Game "freecell"]\n[Deal "1"]\n';
const extended = printed('freecell-1-extended');
const movesIn = (text: string) => text.split('\n\n')[1];
const movesOf = (game: Game) => formatRecord(game).split('\n\n')[1].trim();

describe('standard notation', () => {
  test('names piles, and we name their cards', () => {
    const game = readGame(extended, FREECELL_1);
    expect(movesOf(game)).toMatch(/^6C-c 8H-c 4H-c JS-c AD-f 8H-2 /);
    expect(statusOf(game)).toBe('won');
  });

  test('need not say how many cards go to an empty column', () => {
    expect(movesIn(printed('freecell-1-standard'))).not.toContain('v');
    expect(statusOf(readGame(printed('freecell-1-standard'), FREECELL_1))).toBe('won');
  });

  test('reaches a tenth column', () => {
    expect(statusOf(readGame(printed('somerset-5-standard'), { rules: somerset, deal: 5 }))).toBe('won');
  });

  test.each([
    movesIn(extended),
    movesIn(extended).toUpperCase().replaceAll(' ', ', '),
    `\uFEFFMy solution\r\n${extended.replaceAll('\n', '\r\n')}`,
    `${HEADERS}\n${extended}`,
    `${HEADERS}${movesIn(extended)}`,
    formatBoard(freecell, newGame(freecell, 1).start.cards) + movesIn(extended),
  ])('form %# has the same moves', (text) => {
    expect(movesOf(readGame(text, FREECELL_1))).toBe(movesOf(readGame(extended, FREECELL_1)));
  });

  test.each(['', HEADERS])('with an expectation after it does not pass unchecked', (headers) => {
    const [{ passed, error }] = checkScripts(`${headers}${extended}\nexpect lost\n`, FREECELL_1);
    expect(passed).toBe(false);
    expect(error?.message).toContain('only a record can hold "expect"');
  });

  test('is written as Freecell Solver prints it, but for which cell is taken', () => {
    const written = formatStandardNotation(readGame(extended, FREECELL_1));
    const anyCell = (text: string) => text.replace(/[a-d]/g, '*').replace(/ +$/gm, '').trim();
    expect(anyCell(written)).toBe(anyCell(movesIn(extended)));
  });

  test('reads back as the moves that were written', () => {
    const games = fc.constantFrom(...['freecell', 'eight-off', 'seahaven-towers'].map((name) => gameNamed(name)));
    fc.assert(
      fc.property(games, fc.integer({ min: 1 }), fc.array(fc.nat(), { minLength: 30 }), (rules, deal, picks) => {
        const game = playOut(newGame(rules, deal), picks);
        expect(readGame(formatStandardNotation(game), { rules, deal }).point.position).toEqual(game.point.position);
      }),
      SEEDED,
    );
  });

  test('cannot hold a stock, or a card that comes back from its foundation', () => {
    expect(() => formatStandardNotation(newGame(klondike, 1))).toThrow('the stock of Klondike');
    const back = readGame(`[Game "freecell"] [Rules "worry-back=on"]\n${printed('late-board')}`);
    expect(() => formatStandardNotation(playOut(back, [{ type: 'move', move: 'JC-1' }]))).toThrow('move 1, JC-1');
  });

  test.each([
    ['5a 5a', 'illegal 1:4 cell a is not free'],
    ['5a\nb1', 'illegal 2:1 cell b is empty'],
    ['5a 5e', 'illegal 1:4 FreeCell has no cell e'],
    ['5a 91', 'illegal 1:4 FreeCell has no column 9'],
    ['-=-=-=-=-\n5a 5z', 'bad-syntax 2:4 "5z" is not a move as Freecell Solver prints them'],
    [`${HEADERS}5a 5a`, 'illegal 3:4 cell a is not free'],
    ['I could not solve this game.\nTotal number of states checked is 9.', 'found no solution'],
  ])('%j is refused with its place and cause', (text, fault) => {
    expect(faultIn(text, FREECELL_1)).toContain(fault);
  });
});

describe('a solution', () => {
  test('has the same moves, whether it spells them out or prints each position', () => {
    const spelled = readGame(printed('late-board') + printed('late-moves'));
    expect(statusOf(spelled)).toBe('won');
    for (const name of ['late-positions', 'late-grid']) {
      expect(formatRecord(readGame(printed(name)))).toBe(formatRecord(spelled));
    }
  });

  test('of moves alone needs its deal', () => {
    expect(faultIn(extended)).toContain('these moves name no game or deal');
    expect(faultIn(`[Game "freecell"]\n${extended}`)).toContain('the record names no deal');
  });

  test('keeps the headers above it, and is held to them', () => {
    const [{ passed, checked }] = checkScripts(`${HEADERS}[Result "lost"]\n${extended}`);
    expect({ passed, checked }).toEqual({ passed: false, checked: 1 });
    expect(faultIn(HEADERS + printed('late-positions'))).toBe(
      'bad-deal 2:1 the board below has other cards than this header',
    );
  });

  test('is not mistaken for a slip in a record', () => {
    expect(faultIn(`${HEADERS}6C 2S\n8S 9D`)).toContain('6C needs a place to go');
  });

  test('with a position left out is refused there', () => {
    const text = printed('late-grid').split('='.repeat(20)).toSpliced(1, 2).join('='.repeat(20));
    expect(faultIn(text)).toMatch(/^illegal \d\d:\d+ this position is not one move on/);
  });

  test("from Solvitaire is read with that program's notes round it, and may follow another", () => {
    const games = [...readGames(printed('solvitaire-unsolved') + printed('solvitaire-solution'))];
    expect(games.map((game) => [game.rules.name, statusOf(game), game.point.depth])).toEqual([
      ['somerset', 'playing', 0],
      ['somerset', 'won', 16],
    ]);
  });
});

test('the limit on a solution is exact, even if it is all on one line @long', () => {
  const solution = (moves: number) =>
    `[Game "freecell"][Deal "1"]\n5a ${'ab ba '.repeat(125_000)}`.slice(0, 28 + 3 * moves);
  expect(faultIn(solution(250_000))).toBe('none');
  expect(faultIn(solution(250_001))).toContain('a solution holds at most 250000 moves');
});

test('standard notation is not written longer than it can be read @long', () => {
  const game = readGame(printed('late-board'));
  const long = readGame(formatRecord(game) + 'KC-1 KC-3 '.repeat(125_001));
  expect(() => formatStandardNotation(long)).toThrow('cannot hold more than 250000 moves');
});
