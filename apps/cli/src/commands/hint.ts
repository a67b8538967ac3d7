import type { Game } from '@patience/engine';
import { hidesCards } from '@patience/rules';
import { playedLine, recentViews } from '@patience/session';
import { hint as findHint, lastWinnable, viewsNeeded } from '@patience/solver';
import type { Command } from 'commander';
import { describeHint } from '../advice.js';
import { FILE_HELP, addFileOptions, examples, type FileOptions } from '../options.js';
import { forEachGame } from '../sources.js';
import { isOutputClosed, print, printJson } from '../terminal/streams.js';
import { wrap } from '../terminal/words.js';

/** Where to go back to. With hidden cards the answer would tell of them, and a hint never does. */
function wayBack(game: Game): number | null {
  const { rules } = game;
  if (hidesCards(rules)) return null;
  return lastWinnable(rules, ...playedLine(game));
}

async function hint(file: string, options: FileOptions): Promise<void> {
  await forEachGame(file, options, (game) => {
    const advice = findHint(game.rules, ...recentViews(game, viewsNeeded));
    const back = advice.kind === 'lost' ? wayBack(game) : null;
    const offer = back === null ? '' : ` It could last be won ${back > 0 ? `after move ${back}` : 'at the deal'}.`;
    if (options.json) printJson({ ...advice, ...(back !== null && { lastWinnable: back }) });
    else print(wrap(describeHint(advice) + offer));
    return !isOutputClosed();
  });
}

export function define(command: Command): void {
  addFileOptions(command)
    .description("suggest the next move at a game's end, from visible cards only")
    .argument('<file>', FILE_HELP)
    .addHelpText('after', examples('hint game.patience', 'echo draw | patience hint - --game pas-seul --deal 1 --json'))
    .action(hint);
}
