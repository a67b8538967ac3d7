import { createInterface } from 'node:readline';
import { paint, withScreen } from '../terminal/screen.js';
import { drawGame } from './draw.js';
import { prepareNextDeal } from './random-deal.js';
import type { Sitting } from './session.js';
import { drawOrRedeal } from './short-moves.js';
import { answer, type Reply } from './verbs.js';

/** Plays on a screen of its own, until the player quits, presses Ctrl-C or ends the input. */
export async function playOnScreen(sitting: Sitting, signal: AbortSignal): Promise<void> {
  const keyboard = createInterface({ input: process.stdin, output: process.stdout, signal });
  const lines = keyboard[Symbol.asyncIterator]();
  const closed = new AbortController();
  keyboard.on('SIGINT', () => keyboard.close()).on('close', () => closed.abort());
  let reply: Reply = {};
  let par = await sitting.session.par();
  const draw = (): void => {
    paint(`${drawGame(sitting.session, reply, par)}\n`);
    if (!closed.signal.aborted) keyboard.prompt(true);
  };
  let preparing = Promise.resolve();
  const prepare = ({ game, settings }: Sitting['session']): void => {
    // A search that is cut short, or a disk that refuses, costs only a wait for the next deal.
    if (settings.autosave)
      preparing = preparing.then(() => prepareNextDeal(game.rules, settings, closed.signal)).catch(() => {});
  };
  await withScreen(draw, async (suspend) => {
    keyboard.on('SIGTSTP', suspend);
    prepare(sitting.session);
    for await (const line of lines) {
      const { session } = sitting;
      reply = line.trim() === '' ? {} : await answer(sitting, drawOrRedeal(session.game, line));
      if (reply.quit) break;
      if (sitting.session !== session) prepare(sitting.session);
      par = await sitting.session.par();
      draw();
    }
  }).finally(() => keyboard.close());
}
