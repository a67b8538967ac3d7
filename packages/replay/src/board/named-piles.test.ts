import { historyOf, newGame, perform } from '@patience/engine';
import {
  GAMES,
  dealPosition,
  defineFamily,
  gameNamed,
  isBuilder,
  legalMoves,
  viewOf,
  withHouseRules,
} from '@patience/rules';
import { expect, test } from 'vitest';
import acesUp from '../../../../examples/games/aces-up.js';
import { buildTree, formatLink, formatLog, formatPosition, formatRecord } from '../index.js';
import { applyEdit, readGame, readLink, readView, verifyWin } from '../index.js';
import { checkScripts } from '../script/index.js';

const games = [defineFamily(acesUp)];
const ALL = [
  ...GAMES.filter((rules) => !isBuilder(rules)),
  withHouseRules(gameNamed('spider'), 'suits=4'),
  withHouseRules(gameNamed('pyramid'), 'redeals=1'),
  ...games,
];

function played(rules, deal, moves) {
  let game = newGame(rules, deal);
  for (let turn = 0, legal; turn < moves && (legal = legalMoves(rules, game.point.position)).length > 0; turn++) {
    game = perform(game, { type: 'move', move: legal[(turn * 7) % legal.length] });
  }
  return game;
}

const faultIn = (text, defaults = {}) => {
  try {
    readGame(text, defaults);
  } catch (error) {
    return `${error.line} ${error.message}`;
  }
};

test.each(ALL)('a game of $name $houseRules comes back from a record, a log, a link and a board', (rules) => {
  for (const moves of [0, 15, 50]) {
    const game = played(rules, 4, moves);
    const { position } = game.point;
    const entered = played(rules, position, 3);
    for (const one of [game, entered]) {
      const read = [formatRecord(one), formatLog(one)].map((text) => readGame(text, { games }));
      for (const other of [...read, readLink(formatLink(buildTree(one)), games).tree.game]) {
        expect(other.rules.houseRules).toEqual(rules.houseRules);
        expect(other.point.position).toEqual(one.point.position);
        expect(historyOf(other).map(({ move }) => move)).toEqual(historyOf(one).map(({ move }) => move));
      }
    }
    const board = readGame(formatPosition(rules, position), { games });
    expect([board.rules.houseRules, board.point.position]).toEqual([rules.houseRules, position]);
  }
});

test('a file that names a family which the host has not passed in is refused by that name', () => {
  const game = played(games[0], 1, 3);
  const refusal = 'there is no game "aces-up"';
  expect(faultIn(formatRecord(game))).toContain(refusal);
  expect(faultIn(formatLog(game))).toContain(refusal);
  expect(() => readLink(formatLink(buildTree(game)))).toThrow(refusal);
  expect(verifyWin(formatRecord(game), { rules: games[0], deal: 1 }).code).toBe('not-won');
});

test('a comment of a game in code can be deleted', () => {
  const tree = buildTree(readGame('[Game "aces-up"] [Deal "1"] 2D-f {Well}', { games }));
  const edited = applyEdit(tree, { type: 'delete-comment', moves: ['2D-f'], text: 'Well' });
  expect(formatRecord(edited.game)).not.toContain('Well');
});

test('a script checks the piles of any family', () => {
  const script = `[Game "golf"] [Deal "1"] draw 7s-w
    expect waste ... 7S
    expect stock 15
    expect refused JD-w "is under"
    expect only draw
    [Game "pyramid"] [Deal "1"] ah + qh
    expect foundations QH
    expect stock 24`;
  expect([...checkScripts(script)].map(({ passed, checked }) => [passed, checked])).toEqual([
    [true, 4],
    [true, 2],
  ]);
});

const pyramid = formatPosition(gameNamed('pyramid'), dealPosition(gameNamed('pyramid'), 1));
const golf = formatPosition(gameNamed('golf'), dealPosition(gameNamed('golf'), 1));
const spider = formatPosition(gameNamed('spider'), dealPosition(gameNamed('spider'), 1));
const twoSuits = withHouseRules(gameNamed('spider'), 'suits=2');

/** A board with its columns running down the page. */
function byRows(board) {
  const columns = board.match(/(?<=^\d+: ).*/gm).map((line) => line.split(' '));
  const rows = columns[0].map((_, row) => columns.map((column) => column[row] ?? '').join(' '));
  return board.replace(/(^\d+: .*\n)+/m, `${rows.join('\n')}\n`);
}

test.each([
  ['pyramid', pyramid.replace(/Row \d: |[<>]|Redeals.*/g, '').toLowerCase()],
  ['pyramid', `Pyramid solitaire\r\n\r\n${pyramid.replace('# Pyramid', '').replaceAll('\n', '\r\n')}`],
  [
    'golf',
    golf
      .replace('Stock', 'Talon')
      .replace('Waste', 'Foundations')
      .replace(/^\d: |[<>]/gm, ''),
  ],
  [
    'golf',
    golf
      .replace(/^(\d):/gm, 'Column $1:')
      .replaceAll('T', '10')
      .replaceAll('S ', '♠, '),
  ],
  ['golf', golf.replace('# Golf', 'Stuck in Golf - help!').replace(/([^]*)\n(.*)\n/, '$2\n$1')],
  ['golf', golf.replace('Stock', 'Draw pile').replace('Waste', 'Discard').replace(/^\d/gm, 'Pile $&')],
  ['golf', golf.replace(/Stock: (.*)/, 'Stock: ==> $1 <==').replace('Waste:', 'Waste')],
  ['golf', byRows(golf)],
  ['spider', spider.replace(/(?<=^\d.*)[<>]/gm, '')],
  ['spider', byRows(spider)],
  ['spider', byRows(spider.replace(/^\d.*/gm, (line) => line.replace(/[<>]/g, '')))],
  ['spider', `[Game "spider"]\n${spider.replace(/[<>]/g, '')}`],
])('a board of %s is read as people type it: %#', (name, text) => {
  expect(readGame(text).point.position).toEqual(newGame(gameNamed(name), 1).point.position);
});

const unmarked = ({ rules, point }) => formatPosition(rules, point.position).replace(/[<>]/g, '');

test('without brackets, a TriPeaks board hides the cards that are still covered', () => {
  for (const moves of [1, 10, 25, 60]) {
    const game = played(gameNamed('tripeaks'), 4, moves);
    const stockMarked = formatPosition(game.rules, game.point.position).replace(/(?<=^Row.*)[<>]/gm, '');
    for (const text of [unmarked(game), stockMarked])
      expect(readGame(text).point.position).toEqual(game.point.position);
  }
});

test('without brackets, a Spider board is read rightly, or refused with the cure', () => {
  const games = [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((deal) => [1, 2, 20].map((moves) => played(twoSuits, deal, moves)));
  const refused = games.filter((game) => faultIn(unmarked(game)));
  const read = games.filter((game) => !refused.includes(game));
  expect(Math.min(refused.length, read.length)).toBeGreaterThan(2);
  for (const game of read) expect(readGame(unmarked(game)).point.position).toEqual(game.point.position);
  for (const game of refused) expect(faultIn(unmarked(game))).toMatch(/may be in column \d+; write .* like <7H>/);
});

test('a Spider board hides nothing if it says so, or if every column is a run, or in a header', () => {
  const board = (columns) => `Spider\nFoundation: ...\n1: ${columns}`;
  const [run, mixed] = ['KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S\n2: AS', 'AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S'];
  expect(faultIn(board(mixed))).toContain('"# all face up"');
  expect(faultIn(`${board(mixed)}\n# all face up but the ace`)).toContain('"# all face up"');
  const game = readGame(`${board(mixed)}\n# All\u00A0face-up.\r\n`);
  const written = [formatPosition(game.rules, game.point.position), formatRecord(game)];
  for (const text of [board(run), ...written]) expect(readGame(text).point.position.faceDown[1]).toBe(0);
});

test('dots stand for the cards that have left', () => {
  const rows = ['KS', '-- --', '. . .', '- - - -', '- - - - -', '- - - - - -', '- - - - - - -'];
  const game = readGame(`Pyramid\nDiscard pile: ...\n${rows.join('\n')}`);
  expect(legalMoves(game.rules, game.point.position)).toEqual(['KS-f']);
});

test.each([
  [golf.replace(' JD', ''), '1 the position lacks JD (J♦)'],
  [golf.replace('JD', 'QH'), '1 the position has QH (Q♥) twice and lacks JD (J♦)'],
  [byRows(golf).replace(/(Waste.*)([^]*) (..)\n#/, '$1 $3$2\n#'), 'if its lines are rows'],
  [golf.replace(/(Waste.*)\n1:(.*)/, '$1$2\n').replace(/^\d: /gm, ''), 'Golf has 7 columns, and the board has 6'],
  [pyramid.replace('# Pyramid', ''), 'would open with [Game "pyramid"] at the top'],
  [
    formatPosition(twoSuits, dealPosition(twoSuits, 1)).replace(/# Rules.*/, ''),
    'with [Game "spider"] [Rules "suits=2"]',
  ],
  [golf.replace('JD', 'JX'), '3 "JX" is not a card'],
  [golf.replace('7:', '9:'), '9 Golf has no "9"'],
  [golf.replace('2:', '1:'), '4 the board gives column 1 twice'],
  [pyramid.replace('2D 9H', '2D'), '4 this row has 2 places; write -- for a card that has gone'],
  [golf.replace(/Stock.*/, 'Stock: ...'), '1 list every card of the stock'],
  [pyramid.replace(/Stock.*/, 'Waste: ... 5H'), '2 list every card of the waste'],
  [golf.replace(/Waste.*/, 'Waste: ...'), "2 name the waste's top card"],
  [pyramid.replace('Redeals made', 'Redeals left'), '1 write "Redeals made: 1"'],
  [pyramid.replace('Redeals made', 'Redeals'), '1 write "Redeals made: 1"'],
  [`Redeals made: 1\n${pyramid}`, '2 the board gives redeals twice'],
  [`Redeals: 1\n${golf}\n__proto__: 1`, 'Golf has no "__proto__"'],
  [`Two suits\n${spider}`, '1 this says "Two suits", and the game has suits=1; set the house rule'],
  ['With wrap\n[Game "golf"] [Deal "1"]', '1 this says "With wrap", and the game has wrap=off'],
  ['[Game "spider"] [Deal "1"] [Suits "4"]', '1 this says "Suits: 4", and the game has suits=1'],
  ['[Game "pyramid"] [Deal "1"]\n# one pass', '2 this says "one pass", and the game has redeals=2'],
])('a faulty file is refused with its line and cause: %#', (text, fault) => {
  expect(faultIn(text)).toContain(fault);
});

test('a table whose face-down cards are unknown gives only its view', () => {
  const text = spider.replace(/<..>/g, '??');
  expect(readView(text).view).toEqual(viewOf(dealPosition(gameNamed('spider'), 1)));
  expect(faultIn(text)).toContain('hides a face-down card');
});

test('no slip in the brackets shows a stand-in for an unknown card', () => {
  expect(() => readView(golf.replace('JD', '??>'))).toThrow('this > closes no <');
});
