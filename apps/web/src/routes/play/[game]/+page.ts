import { loadAllGames } from '$lib/games/families.js';
import { CUSTOM } from '$lib/games/game-key.js';
import { BUILDERS, findGameAmong } from '@patience/rules';
import { error } from '@sveltejs/kit';
import type { EntryGenerator, PageLoad } from './$types.js';

export const entries: EntryGenerator = async () =>
  [...(await loadAllGames()).map(({ name }) => name), CUSTOM].map((game) => ({ game }));

/** A custom game's rules are in the query, which the page reads. */
export const load = (async ({ params: { game } }) => ({
  builtIn:
    game === CUSTOM
      ? undefined
      : (findGameAmong(BUILDERS, game) ?? findGameAmong(await loadAllGames(), game) ?? error(404)),
})) satisfies PageLoad;
