import { PatienceError, freecell, klondike, pasSeul, somerset, type Rules } from '@patience/rules';
import { dayOf } from '../day.js';
import { FIRST_PUZZLES, withLevels, type GradedPuzzle } from './levels.js';
import { parseLine } from './line.js';

/** In the order in which they take turns as the puzzle of the day. */
export const PUZZLE_GAMES: readonly Rules[] = [pasSeul, somerset, klondike, freecell];

const FILES: Readonly<Record<string, () => Promise<{ LINES: string }>>> = {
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
  const { LINES } = await FILES[rules.name]();
  const lines = LINES.trim().split(/\r?\n/);
  return withLevels(lines.map((line) => parseLine(rules, line)));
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
