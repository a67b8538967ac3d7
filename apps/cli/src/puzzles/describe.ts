import type { Game } from '@patience/engine';
import type { PuzzleAttempt } from '@patience/session';
import { RULING_WORDS, describeTrap } from '@patience/solver/puzzles';
import { drawMoves, drawPosition } from '../terminal/board.js';
import { plain, sentence, styled, wrap } from '../terminal/words.js';
import type { Tried } from './attempt.js';

export const TASK: string = 'This position can be won. Find a move that keeps it so.';

/** The table with every card on show, the whole waste included. */
export function drawPuzzle(title: string, { rules, point }: Game): string {
  const { waste } = point.position;
  return [
    wrap(styled('bold', plain(title))),
    '',
    drawPosition(rules, point.position, { reveal: true, last: point.move }),
    ...(waste.length > 1 ? ['', wrap(`Waste, top card first: ${waste.toReversed().join(' ')}`)] : []),
    '',
  ].join('\n');
}

export function describeTry({ move, ruling, why }: Tried): string {
  const verdict = ruling === 'right' ? `${styled(['bold', 'green'], 'Solved!')} ` : '';
  return wrap(`${verdict}${move} ${RULING_WORDS[ruling]}${why ? ` ${sentence(why.text)}` : ''}`);
}

export async function describeAnswer(attempt: PuzzleAttempt): Promise<string> {
  const { answers, tempting } = attempt.puzzle;
  const answer = await attempt.findAnswer();
  const lines = answers ? [drawMoves('Moves that keep the win', answers)] : [];
  if (answer) {
    const { move, text, moves } = answer.alternative;
    lines.push(
      wrap(`The trap is ${tempting}. ${sentence(describeTrap(answer.why))}`),
      wrap(`Play ${move}. ${sentence(text)}`),
    );
    if (moves.length > 1) lines.push(drawMoves('That line', moves));
  }
  return lines.join('\n');
}
