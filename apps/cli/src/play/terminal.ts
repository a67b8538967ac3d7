import { createInterface } from 'node:readline';
import { paint, withScreen } from '../terminal/screen.js';
import { drawGame } from './draw.js';
import type { PlayContext } from './context.js';
import { NextDeal } from './random-deal.js';
import { drawOrRedeal } from './short-moves.js';
import { answer, type Reply } from './verbs.js';

/** Plays on a screen of its own, until the player quits, presses Ctrl-C or ends the input. */
export async function playOnScreen(context: PlayContext, signal: AbortSignal): Promise<void> {
  const keyboard = createInterface({ input: process.stdin, output: process.stdout, signal });
  const lines = keyboard[Symbol.asyncIterator]();
  let reply: Reply = {};
  let par = await context.session.par();
  let open = true;
  const nextDeal = new NextDeal(context.game.rules, context.session.settings);
  const draw = (): void => {
    paint(`${drawGame(context.session, reply, par)}\n`);
    if (open) keyboard.prompt(true);
    if (context.session.settings.autosave) void nextDeal.prepare();
  };
  keyboard.on('SIGINT', () => keyboard.close()).on('close', () => (open = false));
  await withScreen(draw, async (suspend) => {
    keyboard.on('SIGTSTP', suspend);
    for await (const line of lines) {
      reply = line.trim() === '' ? {} : await answer(context, drawOrRedeal(context.game, line));
      if (reply.quit) break;
      par = await context.session.par();
      draw();
    }
  }).finally(() => {
    keyboard.close();
    nextDeal.stop();
  });
}
