import { newGame, type AnyGame } from '@patience/engine';
import type { Command } from 'commander';
import { Failure } from '../failure.js';
import { CARD_FORMATS, exported, formatFor, formatOption, type Format } from '../formats.js';
import { FILE_HELP, addFileOptions, examples, wholeNumber, type FileOptions } from '../options.js';
import { Output } from '../output.js';
import { cursorFor, forEachGame } from '../sources.js';
import { isOutputClosed } from '../terminal/streams.js';

interface ConvertOptions extends FileOptions {
  readonly format?: Format;
  readonly at?: number | 'end';
  readonly out?: string;
  readonly force?: boolean;
}

/** A game with no moves, which starts where this one stood. */
function positionAt(game: AnyGame, at: number | 'end'): AnyGame {
  return newGame(game.rules, at === 'end' ? game.point.position : cursorFor({ game }, at, 0).node.position);
}

async function convert(file: string, options: ConvertOptions): Promise<void> {
  const { out = '-', at, force, json, format = json ? 'log' : formatFor(out) } = options;
  if (at !== undefined && !CARD_FORMATS.includes(format))
    throw new Failure('--at writes a position, and standard notation holds only moves');
  const output = new Output(out, force);
  let gap = '';
  await forEachGame(file, options, (game) => {
    output.add([gap]);
    output.add(exported(format, at === undefined ? game : positionAt(game, at)));
    if (format !== 'log' && format !== 'solvitaire') gap = '\n';
    return out !== '-' || !isOutputClosed();
  });
  output.finish();
}

export function define(command: Command): void {
  addFileOptions(command)
    .description("rewrite a game as a record, a log, or another program's board or moves")
    .argument('<file>', FILE_HELP)
    .addOption(formatOption())
    .option('--at <n>', 'write only the position after this many moves, or "end"', (text) =>
      text.toLowerCase() === 'end' ? 'end' : wholeNumber(0)(text),
    )
    .option('--out <file>', 'write to a file: a log if it ends in .jsonl')
    .option('--force', 'let --out replace a file')
    .addHelpText(
      'after',
      examples(
        'convert game.jsonl',
        'convert board.txt --out deal.patience',
        'convert game.patience --at end --format fc-solve',
        'convert win.patience --format standard-notation',
      ),
    )
    .action(convert);
}
