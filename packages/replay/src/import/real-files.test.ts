// Files as they are found in forums and reports.
import { historyOf, newGame, statusOf } from '@patience/engine';
import { freecell, gameNamed, klondike, layOut, viewOf } from '@patience/rules';
import { describe, expect, test } from 'vitest';
import { faultIn, printed } from '../../test/games.js';
import { checkHasCards, formatPosition, formatRecord, readGame, readGames, readView } from '../index.js';

const deal9 = newGame(klondike, 9);
const board = formatPosition(klondike, deal9.start.cards);
const DIGITS =
  '051084072022063093062011113023081013071083064122044074132112014012024041104033121092043123053134061034103052054101102091094031133131021032111082124114042073';

test("a published solution leaves out Microsoft's automatic moves", () => {
  const game = readGame('[Game "freecell"]\n[Deal "24"]\n\n7a 7b 7c 74');
  const moves = historyOf(game).flatMap(({ move }) => move ?? []);
  expect(moves.slice(0, 6).join(' ')).toBe('JD-c AS-f 8H-c AD-f 6S-c 5S-4');
  expect(statusOf(readGame(`${printed('late-board')}8a`))).toBe('won');
});

test.each([board.replace(/Talon: (.*)/, 'Talon: ==> $1 <=='), DIGITS, `My deal\r\n${DIGITS}\r\n`])(
  'form %# is Klondike 9',
  (text) => {
    expect(readGame(text)).toMatchObject({ rules: klondike, start: { cards: deal9.start.cards } });
  },
);

describe('a table with unknown cards', () => {
  const unknown = board.replace(/<\w\w>/g, '??');
  const noStock = unknown.replace(/Talon:.*/, `Talon:${' ##'.repeat(24)}`);

  test.each([
    unknown,
    noStock,
    `[Game "klondike"]\n${noStock}`,
    `Redeals made: 1\n${noStock}`,
    unknown.replaceAll('??', '<##>'),
  ])('form %# gives a view, and never a game', (text) => {
    expect(readView(text)).toEqual({ rules: klondike, view: viewOf(deal9.point.position) });
    expect(faultIn(text)).toContain('solving or playing needs every card named');
  });

  test("may be Solvitaire's", () => {
    expect(readView(printed('solvitaire-hidden'))?.view.columns[6]).toEqual({ faceDown: 6, cards: ['7C'] });
    expect(readView(board)).toBeUndefined();
  });

  test.each([
    [unknown.replace('?? AC', '?? ??'), 'column 2 ends in a face-down card'],
    [unknown.replace('?? AC', 'AC'), '21 cards are not named, and 20 are marked as unknown'],
    [
      `Pas Seul\nHome: KC KD KH\nStock:${' ??'.repeat(11)}\n: ?? AS\n:\n:\n:\n:\n:`,
      'make the step that the rules force, and name that card',
    ],
    [unknown.replace('AC', '5C'), 'has 5C twice'],
    [`${noStock.replace(' ##', '')}Waste: ??`, 'hides a face-down card'],
  ])('slip %# is refused', (text, fault) => {
    expect(() => readView(text)).toThrow(fault);
  });
});

test.each([
  [DIGITS.slice(3), '1:1 a deck in digits has 156, and this has 153'],
  [DIGITS.replace('084', '085'), '1:4 "085" is not a card'],
  [`Ann wrote\n${board.replace(/^/gm, '> ')}`, '2:1 ">" is not a card'],
  [board.replace('> 9D', '> 5C'), '8:33 the deal has 5C (5♣) twice and lacks 9D'],
  [printed('late-positions').replace('stack 4 to', 'stack 3 to'), '17:1 "Move a card from stack 3'],
  [printed('late-positions').replace('4 to the foundations', '4 to freecell 0'), 'is not the move between'],
])('text %# is refused at its place', (text, fault) => {
  expect(faultIn(text)).toContain(fault);
});

test('where cards are asked for, other words are not taken for moves', () => {
  expect(() => checkHasCards('\n617')).toThrow(
    expect.objectContaining({ line: 2, message: expect.stringContaining('not a card') }),
  );
  expect(() => checkHasCards(board)).not.toThrow();
});

test("a solution that only suits Baker's Game asks for the game's name", () => {
  const text = `${formatPosition(freecell, layOut(freecell, 1))}5a 5a`;
  const late = 'Foundations: C-K D-K H-K S-9\n: KS JS\n: QS\n: TS\n:\n:\n:\n:\n:\n12 32';
  expect(faultIn(late)).toContain('--game bakers-game');
  expect(faultIn(late, { rules: gameNamed('bakers-game') })).toBe('none');
  expect(faultIn(text)).toMatch(/^illegal/);
});

test.each(['0', 'off', 'No'])('[Assisted "%s"] is no help', (value) => {
  expect(readGame(`[Game "klondike"][Deal "1"][Assisted "${value}"]`).assisted).toBe(false);
});

test('a record with the most headers is saved in a form that reads back', () => {
  const tags = Array.from({ length: 1000 }, (_, at) => `[T${at} "x"]`).join('');
  const game = readGame(tags, { rules: klondike, deal: 1, houseRules: 'redeals=0' });
  expect(readGame(formatRecord(game)).start).toEqual(game.start);
  expect(() => formatRecord(newGame(klondike, 1, { ...game.start.tags, More: 'x' }))).toThrow('save the log instead');
});

test('the lines of autoplay --json are games', () => {
  const named = '{"game":"klondike","houseRules":"draw-count=3","deal":9,"status":"resigned","moves":["AC-f"]}\n';
  const bare = '{"deal":9,"status":"playing","moves":["draw"]}\n';
  expect([...readGames(named + bare, { rules: klondike })]).toMatchObject([
    { rules: { drawCount: 3 }, resigned: true, point: { move: 'AC-f' } },
    { rules: klondike, point: { move: 'draw' } },
  ]);
  expect(faultIn(named + bare)).toContain('2:1 give the game that was played, with --game');
});
