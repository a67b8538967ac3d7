import { eventsOf, newGame, perform, pointAt, statusOf, type Game } from '@patience/engine';
import { finishingMoves, pasSeul, somerset, viewOf, type Move } from '@patience/rules';
import * as solver from '@patience/solver';
import { expect, test, vi } from 'vitest';
import { GameSession, PlayClock, describeRetry, describeWayBack, percent, recentViews, whyStuck } from './index.js';

const DEAL = newGame(somerset, 9);
const LOST: Move[] = ['8C-4', '7H-4', '4D-1'];
const WIN = solver.solve(somerset, DEAL.point.position).moves;

function sessionAfter(moves: readonly Move[], calls = {}) {
  const session = new GameSession(DEAL, { adviser: () => ({ ...solver, ...calls }) });
  for (const move of moves) expect(session.send({ type: 'move', move })).toBeUndefined();
  return session;
}

test('a refused command returns its reason and changes nothing', () => {
  const session = new GameSession(DEAL);
  expect(session.send({ type: 'undo' })).toMatchObject({ code: 'nothing-to-undo' });
  expect(session.game).toBe(DEAL);
  expect(whyStuck(DEAL, 'JS')).toBe('J♠ has nowhere to go');
  expect(whyStuck(DEAL, 'KH')).toContain('K♥ is under');
});

test('commands are timed by a clock that goes on from the log and leaves out pauses', () => {
  let now = 500;
  const game = perform(DEAL, { type: 'move', move: '8C-4', at: 7000 }) as Game;
  const clock = new PlayClock(game, () => now);
  const session = new GameSession(game, { clock });
  clock.start();
  now += 1000;
  clock.stop();
  now += 60_000;
  clock.catchUp(2000);
  session.send({ type: 'undo' });
  expect(eventsOf(session.game).at(-1)).toMatchObject({ type: 'jump', at: 8000 });
  clock.catchUp(9000);
  expect(clock.now()).toBe(9000);
});

test('autoplay finishes a sure win, and one undo takes back the move and the finish', () => {
  const session = sessionAfter([]);
  for (const move of WIN) {
    session.send({ type: 'move', move });
    if (finishingMoves(somerset, session.game.point.position)) break;
  }
  expect(statusOf(session.game)).toBe('playing');
  const move = session.game.point.move!;
  session.send({ type: 'undo' });
  const before = session.game.point;
  session.autoplay = true;
  session.send({ type: 'move', move });
  expect(statusOf(session.game)).toBe('won');
  session.send({ type: 'undo' });
  expect(session.game.point).toEqual(before);
});

test('help marks an unfinished game as assisted, once', async () => {
  const session = sessionAfter([], { solve: () => ({ verdict: 'unknown' }), lastWinnable: () => null });
  expect([await session.isDeadEnd(), await session.verdict(), await session.goBack()]).toEqual([
    false,
    'unknown',
    undefined,
  ]);
  expect(session.game.assisted).toBe(false);
  await session.hint();
  await session.hint();
  expect(eventsOf(session.game).filter(({ type }) => type === 'assist')).toHaveLength(1);

  const [lit, won] = [sessionAfter(LOST), sessionAfter(WIN)];
  expect([await lit.verdict(), (await won.hint()).kind]).toEqual(['unwinnable', 'won']);
  expect([lit.game.assisted, won.game.assisted]).toEqual([true, false]);
});

test('going back names the move that lost, and hints are told of it', async () => {
  const hint = vi.fn(solver.hint);
  const session = sessionAfter(LOST, { hint });
  expect(describeWayBack(somerset, await session.goBack(), String)).toBe(
    'Went back 1 move: move 3, 4D-1, lost the game. From here the game can be won.',
  );
  expect(session.game).toMatchObject({ assisted: true, point: { depth: 2 } });
  expect(describeWayBack(somerset, await session.goBack())).toBe('From here the game can be won.');
  await session.hint();
  expect(hint.mock.lastCall?.[3]).toEqual([{ view: viewOf(session.game.point.position), move: '4D-1' }]);
});

test('a move that the solver could not decide is not blamed', async () => {
  const hint = vi.fn(solver.hint);
  const session = sessionAfter(LOST, { hint, judgeMove: () => 'unknown' });
  expect(describeWayBack(somerset, await session.goBack())).toContain('no win was found after move 3');
  await session.hint();
  expect(hint.mock.lastCall?.[3]).toEqual([]);
  expect(describeRetry('unknown', 'unwinnable', false)).toContain('leaves the game lost');
  expect(describeRetry('winnable', 'unwinnable', false)).toContain('loses the game');
});

test('a resigned game cannot go back', async () => {
  const session = sessionAfter(LOST);
  session.send({ type: 'resign' });
  await expect(session.goBack()).rejects.toThrow('it was resigned');
});

test.each(['hint', 'goBack', 'verdict', 'isDeadEnd'] as const)(
  '%s is cancelled by a change of position',
  async (ask) => {
    let signal: AbortSignal | undefined;
    const session = new GameSession(sessionAfter(LOST).game, { adviser: (given) => ((signal = given), solver) });
    const answer = session[ask]();
    session.send({ type: 'comment', text: 'Hmm' });
    expect(signal?.aborted).toBe(false);
    session.send({ type: 'restart' });
    expect(signal?.aborted).toBe(true);
    await expect(answer).rejects.toMatchObject({ name: 'AbortError' });
    expect(session.game).toMatchObject({ assisted: false, point: { depth: 0 } });
  },
);

test('a question replaces the open one on its topic, and no other', async () => {
  const session = sessionAfter([]);
  const answers = await Promise.allSettled([session.verdict(), session.goBack(), session.hint()]);
  expect(answers.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
});

test('a hint after 50,000 moves reads a bounded part of the log, and sends only the views that are needed @long', async () => {
  const hint = vi.fn(solver.hint);
  const session = sessionAfter(['8C-4'], { hint });
  for (let count = 1; count < 50_000; count++) session.send({ type: 'move', move: count % 2 ? '7H-4' : '7H-2' });
  const { game } = session;
  expect(game.point.depth).toBe(50_000);

  await session.hint();
  const needed = solver.viewsNeeded(50_000);
  const last = Array.from({ length: needed }, (_, index) => pointAt(game, game.point.id - needed + index));
  expect(hint.mock.lastCall?.[2]).toEqual(last.map(({ position }) => viewOf(position)));

  let reads = 0;
  const log = new Proxy(game.log, { get: (list, key) => (key === 'tail' && reads++, Reflect.get(list, key)) });
  recentViews({ ...game, log }, solver.viewsNeeded);
  expect(reads).toBeGreaterThan(0);
  expect(reads).toBeLessThan(100 * needed);
});

test("a later session of a game still passes over the move shown to lose, and ignores an id that is no move's", async () => {
  const first = sessionAfter(LOST);
  await first.goBack();
  const hint = vi.fn(solver.hint);
  const losing = [...first.losing, 0, -1, 2.5, 1e9];
  await new GameSession(first.game, { adviser: () => ({ ...solver, hint }), losing }).hint();
  expect(hint.mock.calls[0][3]).toEqual([{ view: viewOf(first.game.point.position), move: '4D-1' }]);
});

test('seeing the odds is help, and they start with the hint', async () => {
  const session = new GameSession(newGame(pasSeul, 617), { adviser: () => solver });
  const [best] = await session.odds();
  expect(session.game.assisted).toBe(true);
  expect(best.move).toBe((await session.hint()).move);
  expect([0, 0.004, 0.617, 0.996, 1].map(percent)).toEqual(['0%', '<1%', '62%', '>99%', '100%']);
});
