import type { Command } from 'commander';
import { FORMATS, formatFor, formatOption, type Format } from '../formats.js';
import { FILE_HELP, addFileOptions, examples, type FileOptions } from '../options.js';
import { Output } from '../output.js';
import { forEachGame } from '../sources.js';
import { isOutputClosed } from '../terminal/streams.js';

interface ConvertOptions extends FileOptions {
  readonly format?: Format;
  readonly out?: string;
  readonly force?: boolean;
}

async function convert(file: string, options: ConvertOptions): Promise<void> {
  const { out = '-', force, json, format = json ? 'log' : formatFor(out) } = options;
  const output = new Output(out, force);
  let gap = '';
  await forEachGame(file, options, (game) => {
    output.add([gap]);
    output.add(FORMATS[format](game));
    if (format === 'record' || format === 'fc-solve') gap = '\n';
    return out !== '-' || !isOutputClosed();
  });
  output.finish();
}

export function define(command: Command): void {
  addFileOptions(command)
    .description("rewrite a game as a record, a log, or another program's deal")
    .argument('<file>', FILE_HELP)
    .addOption(formatOption())
    .option('--out <file>', 'write to a file: a log if it ends in .jsonl')
    .option('--force', 'let --out replace a file')
    .addHelpText(
      'after',
      examples(
        'convert game.jsonl',
        'convert board.txt --out deal.patience',
        'convert game.patience --format solvitaire',
      ),
    )
    .action(convert);
}
