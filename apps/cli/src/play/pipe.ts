import { PatienceError } from '@patience/rules';
import { dailyDateOf, isUnfinished } from '@patience/session';
import { isUtf8 } from 'node:buffer';
import { feed, isOutputClosed } from '../terminal/streams.js';
import { listCommands } from './help.js';
import { inputLines } from './input-lines.js';
import { wordsOfJson } from './json-line.js';
import { drawGame } from './draw.js';
import type { StoredSession } from './session.js';
import type { PlayContext } from './context.js';
import { answer, type Reply } from './verbs.js';
import { stateLine } from './state-line.js';

/** Once nobody reads the replies, this many lines in a row that change nothing are taken for input without end. */
const MAX_IDLE_LINES: number = 1000;

/** What a bot is told. A deal's number gives away its hidden cards, so it comes only when the game is over for good. */
function lineFor({ game, unsaved, deadEnds }: StoredSession, { show, ...reply }: Reply, par?: number): string {
  return stateLine(game, deadEnds, {
    ...(!isUnfinished(game) && { deal: game.start.deal, daily: dailyDateOf(game), par }),
    ...reply,
    ...(show === 'help' && { message: listCommands(game.rules) }),
    unsaved,
  });
}

function answerLine(context: PlayContext, bytes: Buffer): Reply | Promise<Reply> {
  if (!isUtf8(bytes)) return { error: 'this line is not UTF-8 text' };
  const line = bytes.toString().trim();
  try {
    return answer(context, line.startsWith('{') ? wordsOfJson(line) : line);
  } catch (error) {
    if (error instanceof PatienceError) return { error: error.message };
    throw error;
  }
}

/**
 * Answers each line of input with one JSON object, or with the table as text. The input is played to its end even if
 * the output closes, so that what is saved does not depend on when a reader such as `head` left.
 */
export async function playOverPipe(
  context: PlayContext,
  json: boolean | undefined,
  signal: AbortSignal,
): Promise<void> {
  async function tell(reply: Reply): Promise<void> {
    const { session } = context;
    // A bot that plays thousands of deals must not wait for the solver after each.
    const par = json && !dailyDateOf(session.game) ? undefined : await session.par();
    await feed(json ? lineFor(session, reply, par) : `${drawGame(session, reply, par)}\n\n`);
  }
  await tell({});
  let idle = 0;
  for await (const line of inputLines(signal)) {
    if (signal.aborted) break;
    const { game } = context;
    if (line.toString().trim() !== '') {
      const reply = await answerLine(context, line);
      if (reply.quit) break;
      await tell(reply);
    }
    idle = isOutputClosed() && context.game === game ? idle + 1 : 0;
    if (idle > MAX_IDLE_LINES) break;
  }
}
