import { MISTAKES } from '$lib/puzzles/addresses.js';
import { findGame } from '@patience/rules';
import { PUZZLE_GAMES, loadPuzzles } from '@patience/solver/puzzles';
import { error } from '@sveltejs/kit';
import type { EntryGenerator, PageLoad } from './$types.js';

export const entries: EntryGenerator = () =>
  [...PUZZLE_GAMES.map(({ name }) => name), MISTAKES].map((game) => ({ game }));

/** Which puzzle it is, the page reads from the query. */
export const load = (async ({ params }) => ({
  puzzles: params.game === MISTAKES ? undefined : await loadPuzzles(findGame(params.game, PUZZLE_GAMES) ?? error(404)),
})) satisfies PageLoad;
