import { statusOf, type AnyGame } from '@patience/engine';
import { describeBlame, headlineOf, playedLine, pointAfterMoves, proofOf, type Headline } from '@patience/session';
import { review as reviewLine, reviewing, type Review } from '@patience/solver';
import { OPTIONAL_FILE_HELP, type Command, type FileOptions } from '../command.js';
import { dealFields, nameGame } from '../describe.js';
import { forEachGame } from '../sources.js';
import { drawMoves, drawPosition } from '../terminal/board.js';
import { print, printJson } from '../terminal/streams.js';
import { sentence, wrap } from '../terminal/words.js';

interface Options extends FileOptions {
  readonly proof?: boolean;
}

const OFFER: string = 'Add --proof for what could be done with every card known.';

const inFull = ({ lead, blamed }: Headline): string => (blamed ? `${lead} ${blamed}.` : lead);

function lineOf(game: AnyGame): Parameters<typeof headlineOf>[0] {
  return { rules: game.rules, moves: playedLine(game)[1], won: statusOf(game) === 'won', subject: 'game' };
}

function drawBefore(game: AnyGame, played: number): string {
  const [before, { move }] = [played - 1, played].map((moves) => pointAfterMoves(game, moves));
  return drawPosition(game.rules, before.position, { next: move });
}

function describeLesson(game: AnyGame, result: Review): string[] {
  const { lesson } = result;
  const headline = inFull(headlineOf(lineOf(game), result));
  if (!lesson) return [wrap(headline)];
  return [wrap(`${headline} ${sentence(lesson.text)}`), '', drawBefore(game, lesson.played)];
}

function describeProof(game: AnyGame, result: Review): string[] {
  const { lesson, losingMove, keeping, undecided, blame, why, alternative } = result;
  const proof = inFull(proofOf(lineOf(game), result, String));
  if (losingMove === null) return proof === headlineOf(lineOf(game), result).lead ? [] : ['', wrap(proof)];
  const lines = ['', wrap(`${proof} ${describeBlame(blame)}`), ''];
  if (losingMove !== lesson?.played) lines.push(drawBefore(game, losingMove), '');
  if (why) lines.push(wrap(`Why it lost: ${sentence(why.text)}`));
  if (alternative) lines.push(wrap(`Instead, ${alternative.move} keeps the win. ${sentence(alternative.text)}`));
  if (alternative && alternative.moves.length > 1) lines.push(drawMoves('That line', alternative.moves));
  lines.push(drawMoves('Moves that kept the win', keeping));
  return undecided.length > 0 ? [...lines, drawMoves('Undecided', undecided)] : lines;
}

/** Stops once the judgement is known, as the proof can take far longer. */
function judge(game: AnyGame): Review {
  const work = reviewing(game.rules, ...playedLine(game));
  for (;;) {
    const { done, value } = work.next();
    const isDecided = value.verdicts.length > 0 && value.verdicts.at(-1) !== 'pending';
    if (done || value.lesson || (value.lesson === null && isDecided)) return value;
  }
}

function review(game: AnyGame, { json, proof }: Options): void {
  const result = json || proof ? reviewLine(game.rules, ...playedLine(game)) : judge(game);
  if (json) return printJson({ ...dealFields(game), ...result });
  print(wrap(nameGame(game)), ...describeLesson(game, result));
  if (proof) describeProof(game, result).forEach((line) => print(line));
  else if (result.lesson || result.verdicts.at(-1) === 'unwinnable') print('', wrap(OFFER));
}

export function define(command: Command): void {
  command
    .description('find the worst choice of a game, and the habit behind it')
    .argument('[file]', OPTIONAL_FILE_HELP)
    .fileOptions()
    .option('--proof', 'also find the move that lost the game and say why, with every card known')
    .examples('review', 'review game.patience --proof', 'review game.jsonl --json')
    .action((file, options) => forEachGame(file, options, (game) => review(game, options)));
}
