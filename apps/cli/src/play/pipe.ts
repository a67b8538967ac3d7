import { dailyDateOf, isUnfinished } from '@patience/session';
import { isUtf8 } from 'node:buffer';
import { feed, isOutputClosed } from '../terminal/streams.js';
import { drawGame } from './draw.js';
import { listCommands } from './help.js';
import { linesOf } from './input-lines.js';
import type { Sitting, StoredSession } from './session.js';
import { answer, type Reply } from './verbs.js';

/** Once nobody reads the replies, this many lines in a row that change nothing are taken for input without end. */
const MAX_IDLE_LINES: number = 1000;

/** What a program is told. A deal's number gives away its hidden cards, so it comes only when the game is over for good. */
async function jsonFor(session: StoredSession, { show, ...reply }: Reply): Promise<string> {
  const { game, unsaved, lines } = session;
  const daily = dailyDateOf(game);
  return lines.of(game, {
    // A bot that plays thousands of deals must not wait for the solver to find par after each.
    ...(!isUnfinished(game) && { deal: game.start.deal, daily, par: daily && (await session.par()) }),
    ...reply,
    ...(show === 'help' && { message: listCommands(game.rules) }),
    unsaved,
  });
}

/**
 * Answers each line of input with one JSON object, or with the table as text. The input is played to its end even if
 * the output closes, so that what is saved does not depend on when a reader such as `head` left.
 */
export async function playOverPipe(sitting: Sitting, json: boolean | undefined): Promise<void> {
  const tell = async ({ session }: Sitting, reply: Reply): Promise<void> =>
    feed(json ? await jsonFor(session, reply) : `${drawGame(session, reply, await session.par())}\n\n`);
  await tell(sitting, {});
  let idle = 0;
  for await (const bytes of linesOf(process.stdin)) {
    const [{ game }, line] = [sitting.session, bytes.toString()];
    if (line.trim() !== '') {
      const reply = isUtf8(bytes) ? await answer(sitting, line) : { error: 'this line is not UTF-8 text' };
      if (reply.quit) break;
      await tell(sitting, reply);
    }
    idle = isOutputClosed() && sitting.session.game === game ? idle + 1 : 0;
    if (idle > MAX_IDLE_LINES) break;
  }
}
