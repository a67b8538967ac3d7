import { newGame, somerset, viewOf } from '@patience/engine';
import { hint } from '@patience/solver';
import { expect, test, vi } from 'vitest';
import { GameSession } from '../session.js';
import { connectAdviser, serveAdviser } from './index.js';

const JOBS = {
  *relay(...yields: unknown[]) {
    yield* yields;
    return 'done';
  },
  fail() {
    throw new Error('no such rules');
  },
};

let receive: (event: { data: unknown }) => void;
vi.stubGlobal('addEventListener', (_: string, listener: typeof receive) => (receive = listener));
serveAdviser(JOBS);

/** A worker that runs the real worker's end on this thread, unless it is too busy ever to answer. */
class FakeWorker {
  onmessage: typeof receive | null = null;
  onerror: (() => void) | null = null;
  terminate = vi.fn();

  constructor(readonly busy: boolean) {}

  postMessage(question: unknown) {
    if (this.busy) return;
    vi.stubGlobal('postMessage', (reply: unknown) => this.onmessage?.({ data: structuredClone(reply) }));
    receive({ data: structuredClone(question) });
  }
}

/** The first so many workers are busy. */
function connect(busy = 0) {
  const workers: FakeWorker[] = [];
  const start = () => workers[workers.push(new FakeWorker(workers.length < busy)) - 1] as unknown as Worker;
  const { adviser, ask } = connectAdviser<typeof JOBS>(start);
  return { workers, ask, session: new GameSession(newGame(somerset, 2), { adviser }) };
}

test("a session gets the solver's own answers, from one worker", async () => {
  const { workers, session } = connect();
  expect(workers).toEqual([]);
  expect(await session.hint()).toEqual(hint(somerset, viewOf(session.game.point.position), []));
  expect([await session.verdict(), await session.isDeadEnd()]).toEqual(['winnable', false]);
  expect(workers).toHaveLength(1);
});

test('a move cancels a hint and ends its worker', async () => {
  const { workers, session } = connect(1);
  const asking = session.hint();
  await vi.waitUntil(() => workers.length > 0);
  session.send({ type: 'move', move: 'TH-2' });
  await expect(asking).rejects.toMatchObject({ name: 'AbortError' });
  await vi.waitFor(() => expect(workers[0].terminate).toHaveBeenCalled());
  expect(session.game.assisted).toBe(false);
});

test('a worker that fails is replaced', async () => {
  const { workers, ask } = connect(1);
  const asking = ask('relay', []);
  await vi.waitUntil(() => workers.length > 0);
  workers[0].onerror!();
  expect([await asking, workers.length]).toEqual(['done', 2]);
});

test('a report is posted only when it has changed', async () => {
  const [first, second] = [{ found: 1 }, { found: 2 }];
  const reports: unknown[] = [];
  const yields = [undefined, first, first, undefined, first, second, second];
  expect(await connect().ask('relay', yields, { onreport: (report) => reports.push(report) })).toBe('done');
  expect(reports).toEqual([first, second]);
});

test('no report is posted if nobody listens', () => {
  const posted: string[] = [];
  vi.stubGlobal('postMessage', ({ type }: { type: string }) => posted.push(type));
  receive({ data: { name: 'relay', args: [1, 2], reports: false } });
  expect(posted.filter((type) => type !== 'pulse')).toEqual(['answer']);
});

test('a job that throws or is unknown gives its error, and the worker goes on', async () => {
  const { workers, ask } = connect();
  await expect(ask('fail', [])).rejects.toThrow('no such rules');
  await expect(ask('other' as 'fail', [])).rejects.toThrow('no job "other"');
  expect([await ask('relay', []), workers.length]).toEqual(['done', 1]);
});
