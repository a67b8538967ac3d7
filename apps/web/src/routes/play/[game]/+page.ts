import { GAMES, findGame } from '@patience/rules';
import { error } from '@sveltejs/kit';
import type { EntryGenerator, PageLoad } from './$types.js';

export const entries: EntryGenerator = () => GAMES.map(({ name }) => ({ game: name }));

export const load = (({ params }) => ({ usual: findGame(params.game) ?? error(404) })) satisfies PageLoad;
