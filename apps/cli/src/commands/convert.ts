import { newGame, type AnyGame } from '@patience/engine';
import { wholeNumber } from '../arguments.js';
import { FILE_HELP, type Command, type FileOptions } from '../command.js';
import { Failure } from '../failure.js';
import { CARD_FORMATS, exported, formatFor, type Format } from '../formats.js';
import { Output } from '../output.js';
import { cursorFor, forEachGame } from '../sources.js';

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
  if (at !== undefined && format === 'standard-notation')
    throw new Failure('--at writes a position, and standard notation holds only moves');
  const output = new Output(out, force);
  let gap = '';
  await forEachGame(file, options, (game) => {
    output.add([gap]).add(exported(format, at === undefined ? game : positionAt(game, at)));
    if (format !== 'log' && format !== 'solvitaire') gap = '\n';
  });
  output.finish();
}

export function define(command: Command): void {
  command
    .description("rewrite a game as a record, a log, or another program's board or moves")
    .argument('<file>', FILE_HELP)
    .fileOptions()
    .choiceOption('--format <format>', 'the form to write', [...CARD_FORMATS, 'standard-notation'], ['json'])
    .option('--at <n>', 'write only the position after this many moves, or "end"', (text) =>
      text.toLowerCase() === 'end' ? 'end' : wholeNumber(0)(text),
    )
    .option('--out <file>', 'write to a file: a log if it ends in .jsonl')
    .option('--force', 'let --out replace a file')
    .examples(
      'convert game.jsonl',
      'convert board.txt --out deal.patience',
      'convert game.patience --at end --format fc-solve',
      'convert win.patience --format standard-notation',
    )
    .action(convert);
}
