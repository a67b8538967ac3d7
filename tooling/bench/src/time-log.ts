// Opens the log on standard input, seeks about in it, and prints a LogRun.
import { text } from 'node:stream/consumers';
import { pointAt } from '@patience/engine';
import { buildTree, cursorAt, readGame, seek, type Cursor } from '@patience/replay';
import { viewOf } from '@patience/rules';

/** In milliseconds. */
export interface LogRun {
  readonly open: number;
  /** Opening it for the fifth time, with the code compiled. */
  readonly reopen: number;
  readonly seek: number;
}

const log = await text(process.stdin);
const open = (): Cursor => cursorAt(buildTree(readGame(log)));
const opens = Array.from({ length: 5 }, () => {
  const start = performance.now();
  open();
  return performance.now() - start;
});

const cursor = open();
const { game } = cursor.tree;
const seeks = Array.from({ length: 1000 }, () => {
  const before = performance.now();
  viewOf(seek(cursor, Math.floor(Math.random() * cursor.line.length)).node.position);
  viewOf(pointAt(game, Math.floor(Math.random() * game.log.length)).position);
  return performance.now() - before;
}).sort((one, other) => one - other);
console.log(JSON.stringify({ open: opens[0], reopen: opens[4], seek: seeks[989] } satisfies LogRun));
