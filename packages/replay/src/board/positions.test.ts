import { lineOf, newGame } from '@patience/engine';
import { freecell, gameNamed, klondike, layOut, somerset } from '@patience/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED, anyGame, faultIn, printed } from '../../test/games.js';
import { formatBoard, formatPosition, formatRecord, formatSolvitaire, readGame } from '../index.js';

const late = printed('late-board');
const talon = printed('pysol-klondike-460');
const positionIn = (text: string, defaults?: object) => readGame(text, defaults).point.position;

test('a board in mid-game opens at that position', () => {
  expect(readGame(late).rules).toEqual(freecell);
  expect(positionIn(late)).toMatchObject({
    foundations: { C: 11, D: 10, H: 9, S: 8 },
    columns: { 0: [], 2: ['KC', 'QD'], 7: ['KH', 'QS', 'JD', 'TS'] },
  });
});

test.each([
  late.replace('Foundations:', 'Founds:').replace(/^: ?/gm, ''),
  late.replace('C-J D-T H-9 S-8', 'JC, 10♦, 9h, 8S'),
  `Stuck here\r\n${late.replaceAll('\n', ' \r\n\r\n')}FC: - - - -`,
  late.replace(/^:$/gm, '-').replace(/^: /gm, ''),
  `[Game "freecell"]\n${late}`,
])('form %# is the same position', (text) => {
  expect(positionIn(text)).toEqual(positionIn(late));
});

test("a board of PySolFC's, whose empty columns are blank lines, is never taken for a narrower game", () => {
  const game = readGame(printed('somerset-5-standard'), { rules: somerset, deal: 5 });
  for (const { position } of lineOf(game)) {
    const board = formatBoard(somerset, position).replace(/^: ?/gm, '');
    expect(positionIn(board, { rules: somerset })).toEqual(position);
    expect(readGame(board).rules.name, board).toBe('somerset');
  }
});

test('seven columns are taken for Yukon only if they cannot be Klondike', () => {
  const board = (first: string) => `Foundations: C-K D-K H-K S-5\n: ${first}\n: KS\n:\n:\n:\n:\n:`;
  expect(readGame(board('<6S> <7S> <8S> <9S> <TS> <JS> QS')).rules.name).toBe('klondike');
  expect(readGame(board('<6S> 7S 8S 9S TS JS QS')).rules.name).toBe('yukon');
  expect(readGame(`Yukon\n# all face up\n${board('6S 7S 8S 9S TS JS QS')}`).rules.name).toBe('yukon');
  expect(() => readGame(`Yukon\n${board('6S 7S 8S 9S TS JS QS')}`)).toThrow('and some may be in Yukon');
  expect(() => readGame(board('6S 7S 8S 9S TS JS QS'))).toThrow('as some must be in Klondike');
});

test('a fresh deal of Yukon hides its cards, though its board marks none and lists its foundations', () => {
  const { columns } = layOut(gameNamed('yukon'), 1);
  const board = ['Foundations: C-0 D-0 H-0 S-0', ...columns.map((cards) => cards.join(' '))].join('\n');
  expect(positionIn(board).faceDown).toEqual([0, 1, 2, 3, 4, 5, 6]);
});

test("any position comes back from a board and from Solvitaire's JSON", () => {
  fc.assert(
    fc.property(anyGame, ({ rules, point: { position } }) => {
      expect(positionIn(formatPosition(rules, position), { rules })).toEqual(position);
      if (position.redeals || position.piles) return;
      expect(positionIn(formatSolvitaire(rules, position), { rules })).toEqual(position);
    }),
    SEEDED,
  );
});

test("PySolFC's talon is the stock in drawing order, and its board is written back the same", () => {
  const { rules, start } = readGame(talon);
  expect(rules).toEqual(klondike);
  // It shuffles as we do, and then deals the columns in another order.
  expect(start.cards.stock).toEqual(layOut(klondike, 460).stock);
  expect(start.cards.columns[2]).toEqual(['KD', '9H', '2S']);
  expect(formatPosition(rules, start.cards).replace(/^: /gm, '')).toBe(talon);
  expect(readGame(talon.replaceAll('A', '1').replace(/[<>]/g, '')).start).toEqual(start);
});

test('a board may say how many redeals were made, or are left', () => {
  const redeals = (line: string) => positionIn(`[Game "klondike"] [Rules "redeals=2"]\n${line}\n${talon}`).redeals;
  expect(['Redeals\u00A0made: 1', 'redeals left: 0', ''].map(redeals)).toEqual([1, 2, undefined]);
});

test("Solvitaire's picture reads the same when a terminal has turned its tabs into spaces", () => {
  const text = printed('solvitaire-unsolved');
  const spaced = text.replace(/([^\t\n]*)\t/g, (_, field) => field.padEnd(8));
  expect(positionIn(spaced)).toEqual(positionIn(text));
});

test("PySolFC's name for a deal is its number", () => {
  expect(readGame('[Game "somerset"] [Deal "ms24"]').start).toEqual(newGame(somerset, 24).start);
});

test("Solvitaire's deal, which lists the tallest pile first, has the columns of its own picture", () => {
  const [listed, pictured] = ['solvitaire-deal', 'solvitaire-unsolved'].map((name) => readGame(printed(name)).start);
  expect(listed.version).toBe(1);
  expect(listed.cards.columns.slice(0, 7)).toEqual(pictured.cards.columns.slice(0, 7));
  expect(listed.cards.columns.toSorted()).toEqual(pictured.cards.columns.toSorted());
  expect(readGame(printed('solvitaire-deal').replace('7C', '7c')).start).toEqual(listed);
});

test.each([freecell, somerset])('a deal of $title may be typed by rows', (rules) => {
  const { columns } = layOut(rules, 2);
  const rows = Array.from({ length: 8 }, (_, row) => columns.flatMap((cards) => cards[row] ?? []).join(' '));
  expect(positionIn(rows.join('\n')).columns).toEqual(columns);
});

test('headers above a board choose its game', () => {
  const board = formatBoard(freecell, layOut(freecell, 1));
  expect(readGame(`[Game "bakers-game"] [Player "Ann"]\n${board}`).start).toMatchObject({
    rules: { name: 'bakers-game' },
    tags: { Player: 'Ann' },
  });
});

test('a Position header that holds no board is a tag', () => {
  const game = readGame('[Position "3 / 10"]', { rules: somerset, deal: 2 });
  expect(formatRecord(game)).toBe('[Game "somerset"]\n[Deal "2"]\n[Position "3 / 10"]\n');
});

test.each([
  [printed('solvitaire-hidden'), '"##" hides a face-down card'],
  [talon.replace('<4H>', '??'), '3:1 "??" hides a face-down card'],
  [printed('solvitaire-rules'), "this file holds Solvitaire's rules for a game, and no deal"],
  [late.replace(/.*\n/, ''), 'if they are home, say so, as in "Foundations: C-J D-T H-9 S-8"'],
  [late.replace('H-9', 'H-8'), 'the position lacks 9H'],
  [late.replace('KC', '<KC>'), 'FreeCell has no face-down cards'],
  [talon.replace('<KD> <9H>', 'KD <9H>'), 'KD is face up, and lies under the face-down 9H'],
  [`Redeals: 1\n${talon}`, '1:1 write "Redeals made: 1" or "Redeals left: 1"'],
  [`Draw: 3\n${talon}`, '[Rules "draw-count=3"]'],
  [`Waste: 2H\nWaste: 3H\n${talon}`, '2:1 the board has a second Waste: line'],
])('faulty position %# is refused with its cause', (text, fault) => {
  expect(faultIn(text)).toContain(fault);
});
