import { createInterface } from 'node:readline';
import { paint, withScreen } from '../terminal/screen.js';
import { drawScene } from './scene.js';
import type { Table } from './table.js';
import { answer, type Reply } from './verbs.js';

/** Plays on a screen of its own, until the player quits, presses Ctrl-C or ends the input. */
export async function playOnScreen(table: Table, signal: AbortSignal): Promise<void> {
  const keyboard = createInterface({ input: process.stdin, output: process.stdout, signal });
  const lines = keyboard[Symbol.asyncIterator]();
  let reply: Reply = {};
  let open = true;
  const draw = (): void => {
    paint(`${drawScene(table.session, reply)}\n`);
    if (open) keyboard.prompt(true);
  };
  keyboard.on('SIGINT', () => keyboard.close()).on('close', () => (open = false));
  await withScreen(draw, async (suspend) => {
    keyboard.on('SIGTSTP', suspend);
    for await (const line of lines) {
      reply = line.trim() === '' ? {} : answer(table, line);
      if (reply.quit) break;
      draw();
    }
  }).finally(() => keyboard.close());
}
