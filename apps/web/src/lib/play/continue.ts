import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { tablePath } from '$lib/addresses.js';
import { Saver } from '$lib/storage/saver.svelte.js';
import type { Game } from '@patience/engine';

/** Stores a log as a new game and goes to its table. It is practice, so the statistics leave it out. */
export function continueGame(game: Game): Promise<void> {
  return goto(resolve(tablePath(Saver.begin(game, { practice: true }).summary)));
}
