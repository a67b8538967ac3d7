// A closing page cannot wait for IndexedDB, so it leaves its unsaved games in localStorage for the next page.
import { eventsOf } from '@patience/engine';
import * as v from 'valibot';
import { write } from './database.js';
import { localNames, readLocal, writeLocal } from './local.js';
import { merge, pack, unpack } from './merge.js';
import { unsaved } from './saver.svelte.js';

let recovery: Promise<unknown> | undefined;

export function rescueUnsaved(): void {
  for (const { summary, game } of unsaved) {
    if (summary.begun) writeLocal(`unsaved.${summary.id}.${summary.updated}`, pack(summary, eventsOf(game)));
  }
}

async function recover(name: string): Promise<void> {
  const rescued = unpack(readLocal(name, v.unknown()));
  await write((transaction) => merge(transaction, rescued));
  writeLocal(name);
}

/** Settles once rescued games have been put in the store. One that cannot be stays for another time. */
export function recovered(): Promise<unknown> {
  return (recovery ??= Promise.allSettled(localNames('unsaved.').map(recover)));
}
