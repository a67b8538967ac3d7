import { readFileSync } from 'node:fs';
import { newGame, pasSeul, somerset } from '@patience/engine';
import { dealPosition, gameNamed } from '@patience/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED, faultIn } from '../test/games.js';
import { mangled } from '../test/mangled.js';
import { ReadError, formatBoard, formatPosition, formatSolvitaire, verifyWin } from './index.js';
import { checkScripts } from './script/index.js';

const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

/** A game, or else a ReadError with a place and a message of one printable line. */
const CLEAN = /^(none|[a-z-]+ [1-9]\d*:[1-9]\d* \P{Cc}{5,1000})$/u;

const eightOff = gameNamed('eight-off');

const SAMPLES = {
  record: fixture('v1.patience').slice(0, 300),
  'record with a definition': fixture('v1-custom.patience'),
  log: fixture('v1.jsonl').split('\n').slice(0, 25).join('\n'),
  board: formatBoard(somerset, newGame(somerset, 2).start.cards),
  'record with cells': fixture('eight-off.patience'),
  'board with cells': formatBoard(eightOff, newGame(eightOff, 2).start.cards),
  'record from a position': fixture('position.patience'),
  'typed board': `Klondike, draw 1\n${fixture('other-programs/pysol-klondike-460.txt').replaceAll('> <', ' ')}`,
  'PySolFC board': fixture('other-programs/pysol-klondike-460.txt'),
  'board and its solution': fixture('other-programs/late-board.txt') + fixture('other-programs/late-moves.txt'),
  'solution below headers': `[Game "freecell"]\n[Deal "1"]\n${fixture('other-programs/freecell-1-standard.txt').slice(0, 120)}`,
  'solution as a grid': fixture('other-programs/late-grid.txt').slice(0, 700),
  'Solvitaire solution': fixture('other-programs/solvitaire-solution.txt').slice(0, 700),
  'Solvitaire deal': formatSolvitaire(pasSeul, newGame(pasSeul, 1).start.cards),
};

test.each(Object.entries(SAMPLES))('a mangled %s gives a game or a clean error @long', (_, sample) => {
  fc.assert(
    fc.property(mangled(sample), (text) => {
      expect(faultIn(text)).toMatch(CLEAN);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test.each(['spider', 'yukon', 'golf', 'tripeaks', 'pyramid'])('so does a mangled file of %s', (name) => {
  const rules = gameNamed(name);
  const samples = [
    fixture(`${name}.patience`).slice(0, 150),
    fixture(`${name}.jsonl`).split('\n').slice(0, 8).join('\n'),
    formatPosition(rules, dealPosition(rules, 1)),
  ];
  fc.assert(
    fc.property(fc.oneof(...samples.map(mangled)), (text) => {
      expect(faultIn(text)).toMatch(CLEAN);
    }),
    { ...SEEDED, numRuns: 300 },
  );
});

const SCRIPT = `[Game "pas-seul"] [Deal "1"] [Result "playing"]
draw draw expect waste ... QD
expect refused 9D-f "under"
(draw expect stock 32
) expect only QD-6 QC-3
expect column 6 ?? ?? KS
expect foundations AD
expect legal QD-KS
resign expect status resigned`;

test('a mangled script gives results, and passes only if it has no fault', () => {
  fc.assert(
    fc.property(mangled(SCRIPT), (text) => {
      const results = [...checkScripts(text)];
      expect(results.filter(({ error }) => error && !(error instanceof ReadError))).toEqual([]);
      if (results.every(({ passed }) => passed)) expect(faultIn(text)).toBe('none');
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test.each(['patience', 'jsonl', 'link'])('a mangled win in eight-off.%s is never blamed on the challenge', (form) => {
  const text = fixture(`eight-off.${form}`);
  const challenge = { rules: eightOff, deal: 1 };
  expect(verifyWin(text, challenge).ok).toBe(true);
  fc.assert(
    fc.property(mangled(text), (sent) => {
      expect(JSON.stringify(verifyWin(sent, challenge))).not.toContain('could not be checked');
    }),
    { ...SEEDED, numRuns: 200 },
  );
});

const LOGS = [SAMPLES.log, fixture('position.jsonl').trim(), fixture('pyramid-position.jsonl').trim()];

test.each(LOGS)('log %# with any value in any field gives a game or a clean error', (log) => {
  fc.assert(
    fc.property(fc.nat(), fc.jsonValue(), (pick, value) => {
      const events = log.split('\n').map((line) => JSON.parse(line));
      const fields = [...events, events[0].rules, events[0].cards].flatMap((owner) =>
        Object.keys(owner).map((key) => [owner, key]),
      );
      const [owner, key] = fields[pick % fields.length];
      owner[key] = value;
      expect(faultIn(events.map((event) => JSON.stringify(event)).join('\n'))).toMatch(CLEAN);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

const HEAD = '[Game "somerset"]\n[Deal "2"]\n';

// At this length a pattern that is quadratic would not finish.
test.each([
  '',
  HEAD,
  `${HEAD}7H`,
  `${HEAD}{`,
  `${HEAD}[a "`,
  '{"type":"deal"}\n"type"',
  '-=-=-=-=-\n',
  '--- Tableau Piles -\n',
])('long runs after %j are read', (start) => {
  for (const unit of [' ', '\u3000', '\n', '1', '[', '\\', '"', 'a', '😀']) {
    expect(faultIn(`${start}${unit.repeat(2_000_000)}x`)).toMatch(CLEAN);
  }
});

test('millions of blanks inside a move do not overflow the stack', () => {
  expect(faultIn(`${HEAD}7H${'\u3000'.repeat(16_000_000)}x`)).toContain('7H needs a place to go');
});
