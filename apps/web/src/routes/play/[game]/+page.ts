import { CUSTOM } from '$lib/games/game-key.js';
import { GAMES, findGame } from '@patience/rules';
import { error } from '@sveltejs/kit';
import type { EntryGenerator, PageLoad } from './$types.js';

export const entries: EntryGenerator = () => [...GAMES.map(({ name }) => name), CUSTOM].map((game) => ({ game }));

/** A custom game's rules are in the query, which the page reads. */
export const load = (({ params }) => ({
  builtIn: params.game === CUSTOM ? undefined : (findGame(params.game) ?? error(404)),
})) satisfies PageLoad;
