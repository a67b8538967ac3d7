// Putting games into the browser's store, and seeing what it holds.
import { expect, type Page } from '@playwright/test';
import { eventsOf, type Game } from '@patience/engine';
import { replayEvents } from '@patience/replay';
import { idOf, sit } from './table.js';

export function exportOf(games: readonly Game[]): string {
  const lines = games.map((game, index) => {
    const id = `game-${index}`;
    return { id, attempt: id, started: 1.7e12 + index, updated: 1.7e12 + index, events: eventsOf(game) };
  });
  return [{ format: 'patience-export', version: 1 }, ...lines].map((line) => JSON.stringify(line)).join('\n');
}

export async function importText(page: Page, text: string) {
  await page.goto('/history/');
  const file = { name: 'games.jsonl', mimeType: 'text/plain', buffer: Buffer.from(text) };
  await page.locator('input[type="file"]').setInputFiles(file);
}

/** Imports a game and goes to its table. */
export async function sitAt(page: Page, game: Game) {
  await importText(page, exportOf([game]));
  await expect(page.getByRole('status')).toHaveText('Added 1 game.');
  await sit(page, `/play/${game.rules.name}/?id=game-0`);
}

/** Makes one request of the store, as the browser's own tools would. */
export function inStore(
  page: Page,
  store: 'games' | 'events',
  method: 'getAll' | 'getAllKeys' | 'put',
  ...args: unknown[]
) {
  return page.evaluate(
    async (asked) => {
      const result = <Value>(request: IDBRequest<Value>) =>
        new Promise<Value>((resolve, reject) => {
          request.onsuccess = () => resolve(request.result);
          request.onerror = () => reject(request.error);
        });
      const database = await result(indexedDB.open('patience'));
      const objects = database.transaction(asked.store, 'readwrite').objectStore(asked.store);
      const value = await result<unknown[]>(Reflect.apply(objects[asked.method], objects, asked.args));
      database.close();
      return value;
    },
    { store, method, args },
  );
}

/** The stored log of a game, played through the engine. */
export async function storedGame(page: Page, id: string = idOf(page)): Promise<Game> {
  const keys = (await inStore(page, 'events', 'getAllKeys')) as [string, number][];
  const stretches = await inStore(page, 'events', 'getAll');
  return replayEvents(stretches.filter((_, index) => keys[index][0] === id).flat());
}

/** Makes the store's writes fail as they do on a full disk, or work again. */
export function fillStore(page: Page, full: boolean) {
  return page.evaluate((failing) => {
    const objects = IDBObjectStore.prototype as IDBObjectStore & { roomyPut?: IDBObjectStore['put'] };
    objects.roomyPut ??= objects.put;
    const refuse = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
    objects.put = failing ? refuse : objects.roomyPut;
  }, full);
}
