import { PatienceError, freecell, klondike, pasSeul, somerset, type Rules } from '@patience/rules';
import { dayOf } from '../day.js';
import type { Puzzle, StoredPuzzle } from './puzzle.js';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export interface GradedPuzzle extends StoredPuzzle, Pick<Puzzle, 'rules'> {
  readonly level: Level;
}

/** Each game's first puzzles set the levels and the puzzles of the day, so that adding more changes neither. */
const FIRST_PUZZLES: number = 200;

/** In the order in which they take turns as the puzzle of the day. */
export const PUZZLE_GAMES: readonly Rules[] = [pasSeul, somerset, klondike, freecell];

/** Each module passes on a file that `pnpm puzzles` appends to. Vite's dev server cannot import JSON lazily itself. */
const FILES: Readonly<Record<string, () => Promise<{ default: unknown }>>> = {
  'pas-seul': () => import('./data/pas-seul.js'),
  somerset: () => import('./data/somerset.js'),
  klondike: () => import('./data/klondike.js'),
  freecell: () => import('./data/freecell.js'),
};

/** A game's puzzles. Number 1 comes first. @throws PatienceError for a game that has none. */
export async function loadPuzzles(game: Rules): Promise<GradedPuzzle[]> {
  const rules = PUZZLE_GAMES.find(({ name }) => name === game.name);
  if (!rules) {
    const names = PUZZLE_GAMES.map(({ name }) => name).join(', ');
    throw new PatienceError('bad-rules', `${game.title} has no puzzles; the games that have are ${names}`);
  }
  const puzzles = (await FILES[rules.name]()).default as readonly StoredPuzzle[];
  // How often they were solved cuts a game's first puzzles into thirds, ties aside.
  const scores = puzzles.slice(0, FIRST_PUZZLES).map(({ solved }) => solved);
  scores.sort((one, other) => one - other);
  const [hard, medium] = [1, 2].map((thirds) => scores[Math.floor((thirds * scores.length) / 3)]);
  const levelOf = (solved: number): Level => (solved <= hard ? 'hard' : solved <= medium ? 'medium' : 'easy');
  return puzzles.map((puzzle) => ({ ...puzzle, rules, level: levelOf(puzzle.solved) }));
}

/** The numbers of one level's puzzles. */
export function numbersOf(puzzles: readonly GradedPuzzle[], level: Level): number[] {
  return puzzles.flatMap((puzzle, index) => (puzzle.level === level ? index + 1 : []));
}

/** It has no factor in common with `FIRST_PUZZLES`, so every puzzle comes up before any comes again. */
const DAILY_STRIDE: number = 77;

/** The puzzle of a date written `YYYY-MM-DD`. @throws PatienceError for anything else. */
export function dailyPuzzle(date: string): { readonly rules: Rules; readonly number: number } {
  const cycle = PUZZLE_GAMES.length * FIRST_PUZZLES;
  const day = ((dayOf(date) % cycle) + cycle) % cycle;
  const round = Math.floor(day / PUZZLE_GAMES.length);
  return { rules: PUZZLE_GAMES[day % PUZZLE_GAMES.length], number: ((round * DAILY_STRIDE) % FIRST_PUZZLES) + 1 };
}
