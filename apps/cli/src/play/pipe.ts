import { viewOf } from '@patience/engine';
import { createInterface, type Interface } from 'node:readline';
import { INTERRUPTED } from '../exit-codes.js';
import { Failure, report } from '../failure.js';
import { standingOf } from '../standing.js';
import { feed, jsonLine } from '../terminal/streams.js';
import { listCommands } from './help.js';
import { drawScene } from './scene.js';
import type { Session } from './session.js';
import type { Table } from './table.js';
import { answer, type Reply } from './verbs.js';

/** Room for the longest note, however it is escaped. */
const MAX_LINE_BYTES: number = 100_000;

/** What a bot is told. A deal's number gives away its hidden cards, so it comes only when the game is over for good. */
function stateOf({ game, unsaved }: Session, { show, ...reply }: Reply): object {
  const { rules, point, start } = game;
  const { status, legal } = standingOf(game);
  return {
    game: rules.name,
    deal: status === 'won' || status === 'resigned' ? start.deal : undefined,
    status,
    played: point.depth,
    legal,
    view: viewOf(point.position),
    ...reply,
    ...(show === 'help' && { message: listCommands() }),
    unsaved,
  };
}

/** A line of JSON, such as `{"move":"7H-3"}` or `{"type":"undo"}`, as the words that a player would type. */
function wordsOf(line: string): string | undefined {
  if (!line.trimStart().startsWith('{')) return line;
  try {
    const { move, type, command = type } = JSON.parse(line) as Record<string, unknown>;
    return [move, command].find((words) => typeof words === 'string');
  } catch {
    return undefined;
  }
}

/** readline holds a line until it ends, so input that is no text could fill the memory. */
function stopAtEndlessLine(input: Interface): void {
  let bytes = 0;
  const measure = (chunk: Buffer): void => {
    const end = chunk.lastIndexOf('\n');
    bytes = end < 0 ? bytes + chunk.length : chunk.length - end;
    if (bytes <= MAX_LINE_BYTES) return;
    process.stdin.off('data', measure);
    report(new Failure(`a line holds at most ${MAX_LINE_BYTES} bytes`, '-'));
    input.close();
  };
  process.stdin.on('data', measure);
}

/** Answers each line of input with one JSON object, or with the table as text. */
export async function playOverPipe(table: Table, json: boolean | undefined): Promise<void> {
  const input = createInterface({ input: process.stdin, crlfDelay: Infinity });
  const lines = input[Symbol.asyncIterator]();
  const tell = (reply: Reply): Promise<void> =>
    feed(json ? jsonLine(stateOf(table.session, reply)) : `${drawScene(table.session, reply)}\n\n`);
  process.once('SIGINT', () => {
    process.exitCode = INTERRUPTED;
    input.close();
  });
  stopAtEndlessLine(input);
  await tell({});
  for await (const line of lines) {
    if (line.trim() === '') continue;
    const words = wordsOf(line);
    const reply = words ? await answer(table, words) : { error: 'send {"move":"7H-3"} or {"command":"undo"}' };
    if (reply.quit) break;
    await tell(reply);
  }
  process.stdin.destroy();
}
