// A page that is hidden or closing cannot wait for IndexedDB, so it leaves what is unsaved in localStorage.
import { gamesNeededBy } from '$lib/games/families.js';
import * as v from 'valibot';
import { read, write } from './database.js';
import { wasDeleted } from './deleted.js';
import { localNames, readLocal, writeLocal } from './local.js';
import { merge } from './merge.js';
import { unpack } from './packed.js';
import { Saver, unsaved } from './saver.svelte.js';
import { storedEvents } from './schema.js';
import { RESCUED } from './tabs.js';

/** A packed game that lacks its first `from` events, because those are in the store. */
const COPY = v.looseObject({ id: v.string(), from: v.optional(v.number(), 0), events: v.array(v.unknown()) });

/** Recoveries take turns. One that is under way may have missed the latest copy, so it cannot be shared. */
let recovery: Promise<Saver[]> = Promise.resolve([]);

/** Tries the store once more, and leaves rescue copies in case the page is gone before it answers. */
export function rescueUnsaved(): void {
  for (const saver of unsaved) {
    saver.rescue();
    void saver.flush();
  }
}

/** Drops whatever could bring a deleted game back. */
export function discardUnsaved(id: string): void {
  for (const saver of unsaved) if (saver.summary.id === id) saver.markDeleted();
  for (const name of localNames(`${RESCUED}${id}.`)) writeLocal(name);
}

/** Moves a rescue copy into the store. If the store will not take it, it stays, and is returned as a game. */
async function recoverCopy(name: string): Promise<Saver | undefined> {
  const copy = readLocal(name, COPY);
  if (!copy) return undefined;
  // A deleted game is wanted only if it has been imported again.
  const needsStore = copy.from > 0 || wasDeleted(copy.id);
  const stored = needsStore ? await read((transaction) => storedEvents(transaction, copy.id)) : [];
  const gone = needsStore && stored.length === 0;
  if (gone) return void writeLocal(name);
  const events = [...stored.slice(0, copy.from), ...copy.events];
  const unpacked = unpack({ ...copy, events }, await gamesNeededBy(events));
  try {
    // The copy may have gone meanwhile, because the player deleted its game.
    await write(async (transaction) => localNames(name).length > 0 && merge(transaction, unpacked));
    return void writeLocal(name);
  } catch (error) {
    const saver = new Saver(unpacked.summary, unpacked.game, copy.from);
    saver.rescueCopy = name;
    saver.markFailed(error);
    return saver;
  }
}

async function recoverCopies(): Promise<Saver[]> {
  const own = [...unsaved].map(({ rescueCopy }) => rescueCopy);
  const names = localNames(RESCUED).filter((name) => !own.includes(name));
  // One that cannot be read now stays for another time.
  const left = await Promise.all(names.map((name) => recoverCopy(name).catch(() => undefined)));
  return left.filter((saver) => saver !== undefined);
}

/** Puts other pages' rescue copies in the store, and gives the games that are still ahead of it, by id. */
export async function unsavedGames(): Promise<Map<string, Saver>> {
  const rescued = await (recovery = recovery.then(recoverCopies));
  const latestLast = [...rescued, ...unsaved].sort((a, b) => a.summary.updated - b.summary.updated);
  const ahead = new Map<string, Saver>();
  for (const saver of latestLast) {
    // A game that was opened twice has two copies, and either may have the longer clock.
    const earlier = ahead.get(saver.summary.id);
    if (earlier) saver.learn(earlier.summary);
    ahead.set(saver.summary.id, saver);
  }
  return ahead;
}
