import { MAX_EVENTS, MAX_TEXT, newGame, pasSeul, somerset, statusOf } from '@patience/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEEDED, anyGame, essenceOf, faultIn, playOut } from '../../test/games.js';
import { MAX_LENGTH, MAX_NESTING, formatRecord, readGame, readGames } from '../index.js';

const HEAD = '[Game "pas-seul"]\n[Deal "1"]\n';

test('a record round-trips, and holds no control characters', () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      const record = formatRecord(game);
      expect(record).toMatch(/^[\n\P{Cc}]*$/u);
      expect(essenceOf(readGame(record))).toEqual(essenceOf(game));
      expect(formatRecord(readGame(record))).toBe(record);
    }),
    SEEDED,
  );
});

test('the longest comment and tag round-trip, however much escaping they need', () => {
  const text = '\x1b'.repeat(MAX_TEXT);
  const game = playOut(newGame(somerset, 1, { Note: text }), [{ type: 'comment', text }]);
  expect(essenceOf(readGame(formatRecord(game)))).toEqual(essenceOf(game));
});

describe('scripts as people write them', () => {
  const clean = '[Game "somerset"]\n[Deal "2"]\n[Rules "worry-back=off"]\n\nTH-2 7C-7 7D-4\n6C-4 6H-7 QD-3\n';
  const inMoves = (from: RegExp, to: string) => clean.replace(/\n\n[^]*/, (moves) => moves.replace(from, to));
  const symbols = (after: string) => clean.replace(/[CDH](?=-)/g, (suit) => ({ C: '♣', D: '♦', H: '♥' })[suit] + after);

  test.each(
    Object.entries({
      CRLF: clean.replaceAll('\n', '\r\n'),
      'CR alone': clean.replaceAll('\n', '\r'),
      'a byte-order mark': `\uFEFF${clean}`,
      'no final newline': clean.trim(),
      'blank lines': `\n\n${clean.replaceAll('\n', '\n \n')}`,
      tabs: clean.replaceAll(' ', '\t'),
      'no-break spaces': clean.replaceAll(' ', '\xA0'),
      'lower case': clean.toLowerCase(),
      'upper case': clean.toUpperCase(),
      '10h': clean.replace('TH', '10h'),
      'suit symbols': symbols(''),
      'emoji suits': symbols('\uFE0F'),
      'spaces round the dash': inMoves(/-/g, ' - '),
      'en dashes': clean.replaceAll('-', '–'),
      'spaced em dashes': inMoves(/-/g, ' — '),
      'curly quotes': clean.replace(/"(.*)"/g, '“$1”'),
      'German quotes': clean.replace(/"(.*)"/g, '„$1“'),
      'mismatched quotes': clean.replace(/"(.*)"/g, '"$1”'),
      'no quotes': clean.replaceAll('"', ''),
      'numbered moves': inMoves(/(\w\w-)/g, '12. $1'),
      'numbers with no space': inMoves(/(\w\w-)/g, '3.$1'),
      'commas and semicolons': inMoves(/ /g, ', ').replace('4\n', '4;'),
      'non-English comments': `# Пасьянс [1]\n${clean.replace('7D-4', '7D-4 # 好棋 (peut-être')}`,
      'a title': `My best game, 3 May\n\n${clean}`,
      'a card as the target': clean.replace('TH-2', 'TH-JS'),
    }),
  )('%s', (_, text) => {
    expect(formatRecord(readGame(text))).toBe(formatRecord(readGame(clean)));
  });

  test.each(['Pas Seul', 'PAS_SEUL', 'pas–seul'])('the game may be called %s', (name) => {
    expect(readGame(`[Game "${name}"][Deal "1"]`).rules).toEqual(pasSeul);
  });

  test("a forced ace's move may be written anyway", () => {
    expect(readGame(`${HEAD}AD-f draw`).point.depth).toBe(1);
  });

  test('a comment may come before the headers', () => {
    expect(formatRecord(readGame(`{hello}\n${HEAD}draw`))).toBe(`${HEAD}\n{hello} draw\n`);
  });
});

test("a record's own headers come before the defaults", () => {
  const defaults = { rules: somerset, deal: 9, houseRules: 'worry-back=on' };
  expect(readGame(HEAD, defaults)).toMatchObject({ rules: { name: 'pas-seul', worryBack: true }, start: { deal: 1 } });
  expect(readGame('', defaults)).toMatchObject({ start: { deal: 9 }, rules: somerset });
});

test('a text of several records is several games, and those before a fault are played', () => {
  const games = readGames(`${HEAD}resign\n${HEAD}${HEAD}draw oops`);
  expect([games.next().value, games.next().value].map(statusOf)).toEqual(['resigned', 'playing']);
  expect(() => games.next()).toThrow('"oops" is not a move');
  expect(() => readGame(HEAD + HEAD)).toThrow('several games');
});

const columns = newGame(somerset, 2)
  .start.cards.columns.map((cards) => cards.join(' '))
  .join(' / ');

test.each([
  [`${HEAD}draw\r\n{😀} QC-4 oops`, 'illegal 4:5 Q♣ needs a red king'],
  [`${HEAD}draw (QC-4)`, 'illegal 3:7 Q♣ needs a red king'],
  [`${HEAD}resign draw`, 'illegal 3:8 the game is over'],
  [`${HEAD}draw QC`, 'bad-syntax 3:6 QC needs a place to go'],
  [`${HEAD}QC-3x`, 'bad-syntax 3:1 "QC-3x" is not a move'],
  [`${HEAD}draw {open`, 'bad-syntax 3:6 this comment has no closing }'],
  [`${HEAD}draw (QC-3`, 'bad-syntax 3:6 this variation has no closing )'],
  [`${HEAD}draw)`, 'bad-syntax 3:5 this ) closes no variation'],
  [`${HEAD}(draw)`, 'bad-syntax 3:1 a variation must follow the move'],
  [`${HEAD}[deal "2"]`, 'bad-syntax 3:1 the header deal is given twice'],
  [`${HEAD}[Rule "worry-back=on"]`, 'bad-syntax 3:1 house rules are written like'],
  [`${HEAD}[Rules "cheat=on"]`, 'bad-rules 3:1 Pas Seul has no house rule "cheat"'],
  [`Rules "worry-back=on"]\n${HEAD}`, 'bad-syntax 1:1 "Rules" is not a move'],
  ['[Game "somerset"]\n[Deal "2"\n', 'bad-syntax 2:1 a header is written like'],
  ['[Game "somerset"]\n[Deal "0"]', 'bad-deal 2:1 a deal is a whole number'],
  ['[Game "canfield"]', 'bad-rules 1:1 there is no game "canfield"'],
  ['[Game "somerset"] draw', 'bad-syntax 1:1 the record names no deal'],
  [' \n', 'bad-syntax 1:1 the file is empty'],
  ['[Game "somerset"]\n[Columns ""]', 'bad-deal 2:1 the deal has no cards'],
  [
    `[Game "somerset"]\n[Columns "${columns.replace('QC', 'QD')}"]`,
    'bad-deal 2:1 the deal has QD (Q♦) twice and lacks QC',
  ],
])('%j is refused: %s', (text, fault) => {
  expect(faultIn(text)).toContain(fault);
});

describe('limits', () => {
  const nested = (depth: number) => `${HEAD}draw${' (draw'.repeat(depth)}${')'.repeat(depth)}`;

  test('variations nest up to the limit, and no further', () => {
    expect(faultIn(nested(MAX_NESTING))).toBe('none');
    expect(faultIn(nested(MAX_NESTING + 1))).toMatch(/^too-large 3:\d+ variations nest at most/);
  });

  test.each([
    ['a file holds at most 64 MB', () => ' '.repeat(MAX_LENGTH + 1)],
    // The first move is illegal, so this message shows that none was played.
    ['at most 1000000 moves', () => HEAD + 'KS-f '.repeat(MAX_EVENTS + 1)],
    ['at most 1000 headers', () => '[a "b"]'.repeat(1001)],
    ['at most 10000 characters', () => `${HEAD}{${'x'.repeat(MAX_TEXT + 1)}}`],
  ])('%s', (message, text) => {
    expect(faultIn(text())).toContain(message);
  });
});
