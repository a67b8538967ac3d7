import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { tablePath } from '$lib/addresses.js';
import { Saver } from '$lib/storage/saver.svelte.js';
import type { AnyGame } from '@patience/engine';

/** A second click comes while the first is still loading the table. */
let going: Promise<void> | undefined;

/** Stores a log as a new game and goes to its table. It is practice, so the statistics leave it out. */
export function continueGame(game: AnyGame): Promise<void> {
  going ??= goto(resolve(tablePath(Saver.begin(game, { practice: true }).summary))).finally(() => (going = undefined));
  return going;
}
