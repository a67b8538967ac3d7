import { Option } from 'commander';
import { DEFAULT_SITE, addressOf } from '../address.js';
import { wholeNumber } from '../arguments.js';
import { OPTIONAL_FILE_HELP, type Command, type FileOptions } from '../command.js';
import { cursorFor, openOne } from '../sources.js';
import { print, printJson } from '../terminal/streams.js';

interface LinkOptions extends FileOptions {
  readonly at?: number;
  readonly site: string;
}

async function link(file: string | undefined, options: LinkOptions): Promise<void> {
  const address = addressOf(cursorFor(await openOne(file, options), options.at, 0), options.site);
  if (options.json) printJson({ link: address });
  else print(address);
}

export function define(command: Command): void {
  command
    .description('make a link that holds a whole game')
    .argument('[file]', OPTIONAL_FILE_HELP)
    .fileOptions()
    .option('--at <n>', 'open the link after this many moves', wholeNumber(0))
    .addOption(new Option('--site <address>', 'where the web app is').env('PATIENCE_SITE').default(DEFAULT_SITE))
    .addHelpText('after', '\nTo read a link, give it in quotes to any command that takes a file.')
    .examples('link game.patience --at 12', 'patience link game.patience | patience replay -')
    .action(link);
}
