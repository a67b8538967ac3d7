import type { MinedPuzzle } from './puzzle.js';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** Each game's first puzzles set the levels and the puzzles of the day, so that adding more changes neither. */
export const FIRST_PUZZLES: number = 200;

export interface GradedPuzzle extends MinedPuzzle {
  readonly level: Level;
}

/** Gives each puzzle its level, by how often it was solved. That cuts a game's first puzzles into thirds, ties aside. */
export function withLevels(puzzles: readonly MinedPuzzle[]): GradedPuzzle[] {
  const scores = puzzles
    .slice(0, FIRST_PUZZLES)
    .map(({ solved }) => solved)
    .sort((one, other) => one - other);
  const [hard, medium] = [1, 2].map((thirds) => scores[Math.floor((thirds * scores.length) / 3)]);
  const levelOf = (solved: number): Level => (solved <= hard ? 'hard' : solved <= medium ? 'medium' : 'easy');
  return puzzles.map((puzzle) => ({ ...puzzle, level: levelOf(puzzle.solved) }));
}

/** The numbers of one level's puzzles. */
export function numbersOf(puzzles: readonly GradedPuzzle[], level: Level): number[] {
  return puzzles.flatMap((puzzle, index) => (puzzle.level === level ? index + 1 : []));
}
