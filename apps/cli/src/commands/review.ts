import type { Game } from '@patience/engine';
import { review as reviewLine, type Review } from '@patience/solver';
import type { Command } from 'commander';
import { playedLine, pointAfterMoves } from '../advice.js';
import { OPTIONAL_FILE_HELP, addFileOptions, examples, type FileOptions } from '../options.js';
import { forEachGame } from '../sources.js';
import { drawMoves, drawPosition } from '../terminal/board.js';
import { identityOf, nameGame } from '../terminal/names.js';
import { isOutputClosed, print, printJson } from '../terminal/streams.js';
import { count, wrap } from '../terminal/words.js';

function summary({ verdicts }: Review): string {
  const moves = verdicts.length - 1;
  if (verdicts[0] === 'unwinnable') return 'This deal could not be won, so no move lost it.';
  if (verdicts[moves] === 'winnable') return `The win was kept through ${count(moves, 'move')}.`;
  const [kept, lost] = [verdicts.lastIndexOf('winnable'), verdicts.indexOf('unwinnable')];
  return [
    kept < 0 ? 'The solver could not decide the deal.' : `It could still be won after ${count(kept, 'move')}.`,
    lost < 0
      ? 'What follows is undecided.'
      : `It could not be won after move ${lost}; the moves between are undecided.`,
  ].join(' ');
}

function describe(game: Game, review: Review): string[] {
  const { losingMove, keeping, undecided, blame, better } = review;
  if (losingMove === null) return [wrap(summary(review))];
  const [before, { move }] = [losingMove - 1, losingMove].map((moves) => pointAfterMoves(game, moves));
  const verdict = {
    mistake: ` That was a mistake: the visible cards showed that ${better} was better.`,
    hindsight: ' That is hindsight: the visible cards showed nothing clearly better.',
  };
  return [
    wrap(`The deal could be won until move ${losingMove}, ${move}.${blame ? verdict[blame] : ''}`),
    '',
    drawPosition(game.rules, before.position, { mark: move }),
    '',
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
    .description('find the move that lost a game, with every card known')
    .argument('[file]', OPTIONAL_FILE_HELP)
    .addHelpText('after', examples('review', 'review game.patience', 'review game.jsonl --json'))
    .action(review);
}
