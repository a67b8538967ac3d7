import { MAX_EVENTS, eventsOf, newGame, pasSeul, pointAt, startGame, statusOf } from '@patience/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED, anyActions, anyGame, anyRules, commandFor, faultIn, playOut } from '../test/games.js';
import { buildTree, formatLog, readGame, readGames, replayEvents } from './index.js';

test('replaying a log equals live play on the machine, at every index, under random undo and redo @long', () => {
  fc.assert(
    fc.property(
      anyRules,
      fc.integer({ min: 1, max: 1e6 }),
      anyActions,
      fc.boolean(),
      (rules, deal, actions, autoplay) => {
        const actor = startGame(rules, { deal, autoplay });
        const live = () => actor.getSnapshot().context.game;
        const seen = new Map([[live().log.length - 1, live().point]]);
        const settled = [actor.getSnapshot()];
        actor.on('appended', ({ game }) => seen.set(game.log.length - 1, game.point));
        for (const action of actions) {
          actor.send(commandFor(live(), action));
          settled.push(actor.getSnapshot());
        }
        const replayed = readGame(formatLog(live()));
        for (const [index, point] of seen) expect(pointAt(replayed, index)).toEqual(point);
        const { nodes } = buildTree(replayed);
        for (const { context } of settled) {
          expect(nodes[context.game.log.length - 1].position).toEqual(context.game.point.position);
        }
        const { value, context } = settled[deal % settled.length];
        const prefix = replayEvents(eventsOf(replayed).slice(0, context.game.log.length));
        expect([statusOf(prefix), prefix.tip]).toEqual([value, context.game.tip]);
      },
    ),
    SEEDED,
  );
});

test('logs round-trip, several to a text, and hold no control characters', () => {
  fc.assert(
    fc.property(anyGame, anyGame, (one, other) => {
      const text = formatLog(one) + formatLog(other);
      expect(text).toMatch(/^[\n\P{Cc}]*$/u);
      expect([...readGames(text)].map((game) => eventsOf(game))).toEqual([eventsOf(one), eventsOf(other)]);
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

const dealt = formatLog(newGame(pasSeul, 1));

test('a log that stops before its forced steps is completed', () => {
  expect(formatLog(readGame(dealt.split('\n')[0]))).toBe(dealt);
});

test('a log survives a byte-order mark, CRLF and blank lines', () => {
  expect(formatLog(readGame(`\uFEFF${dealt.replaceAll('\n', '\r\n\r\n')}`))).toBe(dealt);
});

test.each([
  ['{"type":"move","move":"QC-4"}', 'illegal 5:1 Q♣ needs a red king; column 4 ends in 3♥'],
  ['{"type":"turn-up","card":"JD"}', 'illegal 5:1 it is not now that J♦ turns up'],
  ['{"type":"jump","to":99}', 'illegal 5:1 event 99 is not a position that play can go on from'],
  ['{"type":"move"}', 'bad-syntax 5:1 this move event lacks "move"'],
  ['{"type":"cheat"}', 'bad-syntax 5:1 there is no event "cheat"'],
  ['{"type":"mo', 'bad-syntax 5:1 this line is not a whole JSON object'],
])('%s is reported with its line, never skipped', (line, fault) => {
  expect(faultIn(`${dealt}\n${line}\n{"type":"resign"}\n`)).toBe(fault);
});

test('a log from a later release says so', () => {
  expect(faultIn(dealt.replace('"version":1', '"version":2'))).toContain('needs a newer Patience');
});

test('an illegal event in a list is reported with its index, and the game so far', () => {
  const game = playOut(newGame(pasSeul, 1), [0]);
  const place = { line: game.log.length + 1, game: expect.objectContaining({ point: game.point }) };
  expect(() => replayEvents([...eventsOf(game), { type: 'move', move: 'KS-f' }])).toThrow(
    expect.objectContaining(place),
  );
});

test('a log with too many events is refused before any is played', () => {
  expect(faultIn(dealt + '{}\n'.repeat(MAX_EVENTS))).toBe('too-large 1000001:1 a game holds at most 1000000 events');
});
