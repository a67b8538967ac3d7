import * as solver from '@patience/solver';
import * as puzzles from '@patience/solver/puzzles';
import { expect, test } from 'vitest';
import { PuzzleAttempt } from './attempt.js';

test.each(puzzles.PUZZLE_GAMES)('every answer that is shown solves its puzzle of $title', async (rules) => {
  const rulings = [];
  for (const puzzle of await puzzles.loadPuzzles(rules)) {
    const attempt = new PuzzleAttempt(puzzle, { referee: () => ({ ...solver, ...puzzles }) });
    for (const move of (await attempt.findAnswer())!.alternative.moves) {
      await attempt.play(move);
      if (attempt.state.ruling !== 'waiting') break;
    }
    rulings.push(attempt.state.ruling);
  }
  expect(rulings).toEqual(Array(200).fill('right'));
});
