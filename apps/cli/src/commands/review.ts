import { statusOf, type AnyGame } from '@patience/engine';
import { describeBlame, headlineOf, playedLine, pointAfterMoves } from '@patience/session';
import { review as reviewLine, type Review } from '@patience/solver';
import type { Command } from 'commander';
import { OPTIONAL_FILE_HELP, addFileOptions, examples, type FileOptions } from '../options.js';
import { forEachGame } from '../sources.js';
import { drawMoves, drawPosition } from '../terminal/board.js';
import { identityOf, nameGame } from '../terminal/names.js';
import { isOutputClosed, print, printJson } from '../terminal/streams.js';
import { sentence, wrap } from '../terminal/words.js';

function describeWhy({ why, alternative }: Review): string[] {
  if (!why || !alternative) return [];
  const { move, text, moves } = alternative;
  return [
    wrap(`Why it lost: ${sentence(why.text)}`),
    wrap(`Instead, ${move} keeps the win. ${sentence(text)}`),
    ...(moves.length > 1 ? [drawMoves('That line', moves)] : []),
    '',
  ];
}

function describe(game: AnyGame, result: Review): string[] {
  const { losingMove, keeping, undecided, blame, better } = result;
  const [[, moves], won] = [playedLine(game), statusOf(game) === 'won'];
  const { lead, blamed } = headlineOf({ rules: game.rules, moves, won, subject: 'game' }, result, String);
  if (losingMove === null) return [wrap(lead)];
  const [before, { move }] = [losingMove - 1, losingMove].map((moves) => pointAfterMoves(game, moves));
  const answer = better ? ` It was ${better}.` : '';
  return [
    wrap(`${lead} ${blamed}. ${describeBlame(blame)}${answer}`),
    '',
    drawPosition(game.rules, before.position, { next: move }),
    '',
    ...describeWhy(result),
    drawMoves('Moves that kept the win', keeping),
    ...(undecided.length > 0 ? [drawMoves('Undecided', undecided)] : []),
  ];
}

async function review(file: string | undefined, options: FileOptions): Promise<void> {
  await forEachGame(file, options, (game) => {
    const result = reviewLine(game.rules, ...playedLine(game));
    if (options.json) printJson({ ...identityOf(game.rules), deal: game.start.deal ?? null, ...result });
    else print(wrap(nameGame(game)), ...describe(game, result));
    return !isOutputClosed();
  });
}

export function define(command: Command): void {
  addFileOptions(command)
    .description('find the move that lost a game and say why, with every card known')
    .argument('[file]', OPTIONAL_FILE_HELP)
    .addHelpText('after', examples('review', 'review game.patience', 'review game.jsonl --json'))
    .action(review);
}
