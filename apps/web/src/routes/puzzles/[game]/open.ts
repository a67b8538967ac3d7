// Which puzzle an address means.
import { mistakePath, puzzlePath, type PuzzlePath } from '$lib/puzzles/addresses.js';
import { openMistake, storedMistakes } from '$lib/puzzles/mistakes.js';
import { mistakeKey, puzzleKey, storedResults } from '$lib/puzzles/results.js';
import { localDate } from '@patience/session';
import { dailyPuzzle, isSolved, nextPuzzle } from '@patience/solver/puzzles';
import type { Level, GradedPuzzle, Puzzle } from '@patience/solver/puzzles';

export interface Opened {
  readonly puzzle: Puzzle;
  /** What its result is stored under. */
  readonly key: string;
  readonly title: string;
  readonly facts: string;
  /** Whether it is the player's own mistake, which only this browser can open. */
  readonly own: boolean;
  /** Another one like it that the player has not solved. */
  readonly next: PuzzlePath | undefined;
}

export function nextNumber(puzzles: readonly GradedPuzzle[], level?: Level, after?: number): number | undefined {
  const results = storedResults();
  return nextPuzzle(puzzles, (number) => results.get(puzzleKey(puzzles[0].rules, number)), level, after);
}

/** The puzzle, or why there is none. */
export function openNumbered(puzzles: readonly GradedPuzzle[], asked: string): Opened | string {
  // A chat may take the punctuation after a link for part of it.
  const number = Number(/^\s*(\d+)\p{P}*\s*$/u.exec(asked)?.[1]);
  const puzzle: GradedPuzzle | undefined = puzzles[number - 1];
  if (!puzzle) return `${puzzles[0].rules.title} has puzzles 1 to ${puzzles.length}.`;
  const [{ rules, level }, daily] = [puzzle, dailyPuzzle(localDate(Date.now()))];
  const next = nextNumber(puzzles, level, number);
  return {
    puzzle,
    key: puzzleKey(rules, number),
    title: `${rules.title} puzzle ${number}`,
    facts: daily.rules === rules && daily.number === number ? `Puzzle of the day · ${level}` : `Level: ${level}`,
    own: false,
    next: next ? puzzlePath(rules, next) : undefined,
  };
}

/** The puzzle, or why there is none. */
export function openOwn(id: string | null): Opened | string {
  const [mistakes, results] = [storedMistakes(), storedResults()];
  const mistake = mistakes.find((each) => each.id === id);
  if (!mistake) return 'A puzzle made from a player’s own mistake opens only in the browser that keeps it.';
  const opened = openMistake(mistake);
  if (!opened) return 'This puzzle is damaged. Remove it, and review its game again.';
  const next = mistakes.find((each) => each !== mistake && !isSolved(results.get(mistakeKey(each.id))));
  return {
    puzzle: opened.puzzle,
    key: mistakeKey(mistake.id),
    title: 'Your own mistake',
    facts: `${opened.title}, move ${mistake.moveNumber}`,
    own: true,
    next: next && mistakePath(next.id),
  };
}
