import { newGame } from '@patience/engine';
import { GAMES, freecell, hidesCards, klondike, layOut, withHouseRules } from '@patience/rules';
import { expect, test } from 'vitest';
import { faultIn, printed } from '../test/games.js';
import { formatBoard, formatLog, formatPosition, formatRecord, readGame, readGames } from './index.js';

const board = formatPosition(klondike, layOut(klondike, 4));
const cells = formatBoard(freecell, layOut(freecell, 1));
const HEADERS = '[Game "klondike"]\n[Deal "4"]\n';

/** Some words as a title, a note and a header, of a record and of a board. */
const placesFor = (words: string) => [
  `${words}\n${board}`,
  `${board}# ${words}`,
  `${words}\n${HEADERS}draw`,
  `${HEADERS}# ${words}\ndraw`,
  `${HEADERS}[Options "${words}"]\ndraw`,
  `[Game "klondike"]\n[Event "${words}"]\n${board}`,
  `[Game "klondike"]\n# ${words}\n${board}`,
];

test.each([
  ['Klondike, turn 3', 'draw-count=3'],
  ['3-card draw', 'draw-count=3'],
  ['Draw 3', 'draw-count=3'],
  ['Stuck on draw 3', 'draw-count=3'],
  ['draw3', 'draw-count=3'],
  ['Draw: Three', 'draw-count=3'],
  ['Played with draw-count=3', 'draw-count=3'],
  ['no redeals', 'redeals=0'],
  ['one pass', 'redeals=0'],
  ['3 passes', 'redeals=2'],
  ['Rules: 1 redeal', 'redeals=1'],
  ['no worrying back', 'worry-back=off'],
])('%j is refused wherever it stands, until %s is set', (words, houseRules) => {
  for (const text of placesFor(words)) {
    expect(faultIn(text)).toContain(`[Rules "${houseRules}"]`);
    expect(faultIn(text, { houseRules })).toBe('none');
  }
});

test.each(['Stuck at turn 3', 'Deal 3, with 2 passes left', 'Draw 1', 'Passed on by Ann', 'Rules: standard'])(
  '%j states no other rule',
  (words) => {
    for (const text of placesFor(words)) expect(faultIn(text)).toBe('none');
  },
);

test.each([
  [`FreeCell with 2 cells\n${cells}`, '1:15 this says "2 cells", and the game has cells=4'],
  [`Cells: 2\n${cells}`, '[Rules "cells=2"]'],
  [`Draw 3\n${formatLog(newGame(klondike, 4))}`, '1:1 this says "Draw 3"'],
  [`${HEADERS}draw\n# draw-count=3\n`, '4:3 this says "draw-count=3"'],
  [`Two free cells\n${printed('late-positions')}`, '[Rules "cells=2"]'],
  [`${HEADERS}[House Rules "draw-count=3"]`, '3:1 this says "draw-count=3"'],
  [`${HEADERS}[Variant "Vegas"]`, '"Vegas" cannot be read as rules of Klondike'],
  [`Rules: any card fills a space\n${board}`, 'cannot be read as rules'],
  [`5 passes\n${board}`, 'Klondike has no house rule redeals=4'],
  [`${HEADERS}draw\n# draw 3\n${HEADERS}`, '4:3 this says "draw 3"'],
])('statement %# is refused at its place', (text, fault) => {
  expect(faultIn(text)).toContain(fault);
});

test('a note belongs to the record below it, and comments and the notes among moves are free', () => {
  const text = `${HEADERS}\n# draw 3\n${HEADERS}[Rules "draw-count=3"]\n{easier with draw 1} draw # turn 2`;
  expect(Array.from(readGames(text), ({ rules }) => rules.drawCount)).toEqual([1, 3]);
});

test('a game that was stored with such a tag is saved in a form that opens', () => {
  const game = newGame(klondike, 4, { Variant: 'Vegas, draw 3' });
  expect(readGame(formatRecord(game)).start).toEqual(game.start);
});

test('a board obeys a line of settings, which the caller cannot overrule', () => {
  expect(readGame(`# draw-count=3\n${board}`).rules.drawCount).toBe(3);
  expect(faultIn(`# draw-count=3\n${board}`, { houseRules: 'draw-count=1' })).toMatch(/^bad-rules/);
});

test.each([...GAMES, withHouseRules(klondike, 'draw-count=3 redeals=0'), withHouseRules(freecell, 'cells=2')])(
  'a board of $name keeps its rules',
  (rules) => {
    const format = hidesCards(rules) ? formatPosition : formatBoard;
    expect(readGame(format(rules, layOut(rules, 4))).rules).toEqual(rules);
  },
);
