// Putting games into the browser's store, and seeing what it holds.
import { expect, type Page } from '@playwright/test';
import { eventsOf, type AnyGame, type Game } from '@patience/engine';
import { replayEvents } from '@patience/replay';
import { readFileSync } from 'node:fs';
import { button, figure, idOf, sit } from './table.js';

export const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
export const rows = (page: Page) => page.getByRole('list', { name: 'Games', exact: true }).getByRole('listitem');

export async function downloaded(page: Page, label: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return readFileSync(await file.path(), 'utf8');
}

/** Deletes one of the games that History shows. */
export async function deleteRow(page: Page, index: number) {
  await rows(page).nth(index).getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
}

export async function expectStatistics(page: Page, title: string, figures: Record<string, string | number | RegExp>) {
  await page.goto('/statistics/');
  for (const [name, value] of Object.entries(figures)) {
    const shown = figure(page.getByRole('region', { name: title, exact: true }), name);
    await expect(shown, name).toHaveText(typeof value === 'number' ? String(value) : value);
  }
}

export async function expectNoStatistics(page: Page, title: string) {
  await page.goto('/statistics/');
  await page.locator('main p').waitFor();
  await expect(page.getByRole('region', { name: title, exact: true })).toBeHidden();
}

/** Hides or shows the page, as far as its scripts can tell. */
export function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    Object.defineProperty(document, 'visibilityState', { value: value ? 'hidden' : 'visible', configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);
}

/** A file of the first version, in which all but the last unfinished game of each kind count as given up. */
export function exportOf(games: readonly AnyGame[]): string {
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
export async function sitAt(page: Page, game: AnyGame) {
  await importText(page, exportOf([game]));
  await expect(page.getByRole('status')).toHaveText('Added 1 game.');
  await sit(page, `/play/${game.rules.name}/?id=game-0`);
}

/** Makes one request of the store, as the browser's own tools would. */
export function inStore(
  page: Page,
  store: 'games' | 'events' | 'study' | 'results',
  method: 'getAll' | 'getAllKeys' | 'put' | 'clear',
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
  return replayEvents(stretches.filter((_, index) => keys[index][0] === id).flat()) as Game;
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
