import { expect, test, vi } from 'vitest';
import type { Reply } from './protocol.js';

vi.mock('./jobs.js', () => ({
  JOBS: {
    *review(...yields: unknown[]) {
      yield* yields;
      return 'done';
    },
    isDeadEnd() {
      throw new Error('no such rules');
    },
  },
}));

const replies: Reply[] = [];
let receive: (event: { data: unknown }) => void;
vi.stubGlobal('postMessage', (reply: Reply) => replies.push(reply));
vi.stubGlobal('addEventListener', (_: string, listener: typeof receive) => (receive = listener));
await import('./worker.js');

function ask(name: string, args: unknown[], reports: boolean) {
  receive({ data: { name, args, reports } });
  return replies.splice(0).flatMap((reply) => (reply.type === 'pulse' ? [] : [[reply.type, reply.value]]));
}

test('a report is posted only when it has changed, and only if anyone listens', () => {
  const [first, second] = [{ found: 1 }, { found: 2 }];
  const yields = [undefined, first, first, undefined, first, second, second];
  expect(ask('review', yields, true)).toEqual([
    ['report', first],
    ['report', second],
    ['answer', 'done'],
  ]);
  expect(ask('review', yields, false)).toEqual([['answer', 'done']]);
});

test('a job that throws gives its error, and the worker goes on', () => {
  expect(ask('isDeadEnd', [], false)).toEqual([['error', new Error('no such rules')]]);
  expect(ask('review', [], false)).toEqual([['answer', 'done']]);
});
