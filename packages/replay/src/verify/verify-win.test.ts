import { readFileSync } from 'node:fs';
import { historyOf, newGame, type Game } from '@patience/engine';
import { freecell, klondike, layOut, pasSeul, somerset, withHouseRules } from '@patience/rules';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEEDED, anyActions, playOut } from '../../test/games.js';
import { buildTree, formatLink, formatLog, formatRecord, readGame, verifyWin } from '../index.js';
import { seal, unseal } from '../link/envelope.js';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const WINS = [pasSeul, somerset, klondike, freecell].map(({ name }) =>
  readGame(read(`../../../../examples/${name}.patience`)),
);
const won = WINS[1];

const formsOf = (game: Game) => [formatRecord(game), formatLog(game), formatLink(buildTree(game))];
const challengeOf = ({ rules, start }: Game) => ({ rules, deal: start.deal! });
const movesOf = (game: Game) => historyOf(game).flatMap(({ move }) => (move ? [{ type: 'move', move }] : []));
const codeOf = (text: unknown, challenge = challengeOf(won)) => {
  const verdict = verifyWin(text, challenge);
  return verdict.ok ? 'ok' : verdict.code;
};
const codesOf = (game: Game, challenge = challengeOf(won)) => [
  ...new Set(formsOf(game).map((text) => codeOf(text, challenge))),
];

describe('a true win', () => {
  test.each(WINS)('of $rules.name passes as a record, a log and a link', (game) => {
    const line = movesOf(game).map(({ move }) => move);
    for (const text of formsOf(game)) {
      expect(verifyWin(text, challengeOf(game))).toMatchObject({ ok: true, moves: line.length, line, assisted: false });
    }
  });

  test('tells of help and of moves taken back', () => {
    const start = playOut(newGame(somerset, won.start.deal!), [{ type: 'assist' }, 0, 1, { type: 'restart' }]);
    for (const text of formsOf(playOut(start, movesOf(won)))) {
      expect(verifyWin(text, challengeOf(won))).toMatchObject({
        moves: won.point.depth,
        assisted: true,
        tookBack: true,
      });
    }
  });

  test('may spell out its cards, and be typed loosely', () => {
    expect(codesOf(playOut(newGame(somerset, won.start.cards), movesOf(won)))).toEqual(['ok']);
    expect(codesOf(won, { rules: somerset, deal: won.start.cards } as never)).toEqual(['ok']);
    expect(codeOf(`\`\`\`\n${formatRecord(won).toLowerCase()}\`\`\``)).toBe('ok');
  });
});

describe('is not', () => {
  test('a game under loosened rules of the same name', () => {
    const loosened = readGame(read('../../fixtures/loosened-somerset.patience'));
    expect(codesOf(loosened, { rules: somerset, deal: 1 })).toEqual(['wrong-game']);
    expect(codesOf(loosened, challengeOf(loosened))).toEqual(['ok']);
  });

  test('a game under other house rules, or of another deal', () => {
    const rules = withHouseRules(somerset, `worry-back=${won.rules.worryBack ? 'off' : 'on'}`);
    expect(codesOf(won, { ...challengeOf(won), rules })).toEqual(['wrong-rules']);
    expect(codesOf(won, { rules: won.rules, deal: 77 })).toEqual(['wrong-deal']);
  });

  test('other cards under the right number', () => {
    const log = formatLog(won).replace(/"deal":\d+/, '"deal":77');
    expect(codeOf(log, { rules: won.rules, deal: 77 })).toBe('bad-deal');
    expect(codeOf(log)).toBe('bad-deal');
    const swapped = formatLog(won).replace(JSON.stringify(won.start.cards), JSON.stringify(layOut(somerset, 77)));
    expect(codeOf(swapped)).not.toBe('ok');
  });

  test.each(WINS)('a game of $rules.name that starts in mid-game, unless that position was set', (game) => {
    const { rules, start } = game;
    for (const played of [1, 30, game.point.depth]) {
      const { position } = playOut(newGame(rules, start.deal!), movesOf(game).slice(0, played)).point;
      const rest = playOut(newGame(rules, position), movesOf(game).slice(played));
      expect(codesOf(rest, challengeOf(game))).toEqual(['wrong-deal']);
      expect(codesOf(rest, { rules, deal: position } as never)).toEqual(['ok']);
      const numbered = [
        formatLog(rest).replace('"cards":', `"deal":${start.deal},"cards":`),
        formatLog(rest).replace('"version":2', `"version":1,"deal":${start.deal}`),
        `[Deal "${start.deal}"]\n${formatRecord(rest)}`,
      ];
      for (const text of numbered) expect(codeOf(text, challengeOf(game))).not.toBe('ok');
    }
  });

  test('a win that was undone, or that lies in a variation', () => {
    expect(codesOf(playOut(won, [{ type: 'undo' }]))).toEqual(['not-won']);
    expect(codesOf(playOut(won, [{ type: 'restart' }, 0]))).toEqual(['not-won']);
    expect(codeOf(formatRecord(newGame(won.rules, won.start.deal!, { Result: 'won' })))).not.toBe('ok');
  });

  test("another program's solution", () => {
    const text = `[Game "freecell"] [Deal "1"]\n${read('../../fixtures/other-programs/freecell-1-standard.txt')}`;
    expect(readGame(text).point.position.columns.flat()).toEqual([]);
    expect(codeOf(text, { rules: freecell, deal: 1 })).toBe('bad-syntax');
  });

  test('one of several games', () => {
    for (const format of [formatRecord, formatLog]) expect(codeOf(format(won).repeat(2))).toBe('several-games');
  });

  test('a huge text, or a small link that unpacks to a huge game', () => {
    const [headers] = JSON.parse(unseal(formsOf(won)[2]));
    expect(codeOf('x'.repeat(5e6))).toBe('too-large');
    expect(codeOf(`${formatRecord(won)}${'{} '.repeat(60_000)}`)).toBe('too-large');
    expect(codeOf(`${formatLog(won)}${'{"type":"assist"}\n'.repeat(60_000)}`)).toBe('too-large');
    expect(codeOf(seal(JSON.stringify([headers, '0'.repeat(150_000)])))).toBe('too-large');
  });

  test('anything else, and nothing throws', () => {
    const hostile = new Proxy({}, { get: () => expect.unreachable() });
    for (const value of [undefined, null, 7, [], hostile, Symbol(), '', '{', '\0'])
      expect(codeOf(value)).toBe('bad-syntax');
    fc.assert(
      fc.property(fc.anything(), (challenge) => !verifyWin(formatRecord(won), challenge as never).ok),
      SEEDED,
    );
  });
});

test('a win is found after any play that a restart took back', () => {
  fc.assert(
    fc.property(fc.constantFrom(...WINS), anyActions, (win, actions) => {
      const game = playOut(newGame(win.rules, win.start.deal!), [...actions, { type: 'restart' }, ...movesOf(win)]);
      expect(codesOf(game, challengeOf(win))).toEqual(['ok']);
    }),
    { ...SEEDED, numRuns: 30 },
  );
});
