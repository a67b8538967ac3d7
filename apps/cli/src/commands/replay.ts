import { viewOf } from '@patience/rules';
import { wholeNumber } from '../arguments.js';
import { OPTIONAL_FILE_HELP, type Command, type FileOptions } from '../command.js';
import { cursorFor, openOne } from '../sources.js';
import { drawReplay, statusAt } from '../terminal/replay.js';
import { isInteractive, print, toJson, write } from '../terminal/streams.js';

interface ReplayOptions extends FileOptions {
  readonly at?: number;
  readonly reveal?: boolean;
}

async function replay(file: string | undefined, options: ReplayOptions): Promise<void> {
  const { json, at, reveal } = options;
  const stepping = !json && file !== '-' && isInteractive();
  const cursor = cursorFor(await openOne(file, options), at, stepping ? 0 : Infinity);
  if (stepping) return (await import('../terminal/browse.js')).browse(cursor, reveal);
  if (!json) return print(drawReplay(cursor, reveal));
  const { depth, move, comments, position } = cursor.node;
  const cards = reveal ? { position } : { view: viewOf(position) };
  const fields = { at: depth, of: cursor.line.length - 1, move, ...statusAt(cursor), ...cards };
  // The comments go out one by one, because escaped they can be several times the size of the file.
  write(`${toJson(fields).slice(0, -1)},"comments":[`);
  comments.forEach((text, index) => write((index > 0 ? ',' : '') + toJson(text)));
  write(']}\n');
}

export function define(command: Command): void {
  command
    .description('show any position of a game, or step through it with the arrow keys')
    .argument('[file]', OPTIONAL_FILE_HELP)
    .fileOptions()
    .option('--at <n>', 'the position after this many moves; 0 is the deal', wholeNumber(0))
    .option('--reveal', 'show the face-down cards and the stock')
    .examples('replay examples/pas-seul.patience', 'replay game.jsonl --at 12 --json')
    .action(replay);
}
