import { cursorAt, seek, step, type Cursor } from '@patience/replay';
import { on } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import { exitCodeOf } from '../exit-codes.js';
import { drawReplay } from './replay.js';
import { paint, withScreen } from './screen.js';
import { styled, wrap } from './words.js';

const KEYS: string = '←→ step, PgUp/PgDn ten, Home/End, ↑↓ variation, r reveal, q quit';

/** The next or the last alternative to the move being looked at. */
function sideways(cursor: Cursor, by: 1 | -1): Cursor {
  const { tree, node } = cursor;
  const choices = node.parent?.children ?? [node];
  return cursorAt(tree, choices[(choices.indexOf(node) + by + choices.length) % choices.length]);
}

const MOTIONS: Readonly<Record<string, (cursor: Cursor) => Cursor>> = {
  // The main line ends where the game stands, but moves that were taken back may go on from there.
  right: (cursor) =>
    cursor.node === cursor.line.at(-1) && cursor.node.children[0]
      ? cursorAt(cursor.tree, cursor.node.children[0])
      : step(cursor, 1),
  space: (cursor) => MOTIONS.right(cursor),
  left: (cursor) => step(cursor, -1),
  pagedown: (cursor) => step(cursor, 10),
  pageup: (cursor) => step(cursor, -10),
  home: ({ tree }) => cursorAt(tree),
  end: (cursor) => seek(cursor, Infinity),
  down: (cursor) => sideways(cursor, 1),
  up: (cursor) => sideways(cursor, -1),
};

/** Steps through a replay by key, until the user quits. */
export async function browse(cursor: Cursor, reveal: boolean = false): Promise<void> {
  const keyboard = process.stdin;
  const draw = (): void => paint(`${drawReplay(cursor, reveal)}\n\n${styled('dim', wrap(KEYS))}`);
  // Left to itself, the signal would end the process without giving the screen back.
  process.once('SIGTERM', () => process.exit(exitCodeOf('SIGTERM')));
  emitKeypressEvents(keyboard.setRawMode(true));
  await withScreen(draw, async (suspend) => {
    for await (const [, { name = '', ctrl }] of on(keyboard, 'keypress') as AsyncIterable<[string, Key]>) {
      if (name === 'q' || name === 'escape' || (ctrl && (name === 'c' || name === 'd'))) break;
      if (ctrl && name === 'z') suspend();
      if (name === 'r') reveal = !reveal;
      cursor = MOTIONS[name]?.(cursor) ?? cursor;
      draw();
    }
  });
  keyboard.setRawMode(false).destroy();
}
