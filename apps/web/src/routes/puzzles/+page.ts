import { PUZZLE_GAMES, loadPuzzles } from '@patience/solver/puzzles';
import type { PageLoad } from './$types.js';

export const load = (async () => ({
  library: new Map(await Promise.all(PUZZLE_GAMES.map(async (rules) => [rules, await loadPuzzles(rules)] as const))),
})) satisfies PageLoad;
