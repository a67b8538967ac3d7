// Putting back what an earlier release left in a browser.
import type { Page } from '@playwright/test';
import { fixture } from './store.js';

/** Fills IndexedDB, laid out as that version had it, and localStorage. The file has one stored value a line. */
export async function restoreStore(page: Page, name: string, version: number) {
  await page.goto('/icon.svg');
  await page.evaluate(
    async ([text, number]) => {
      const opening = indexedDB.open('patience', number);
      opening.onupgradeneeded = () => {
        const games = opening.result.createObjectStore('games', { keyPath: 'id' });
        games.createIndex('latest', ['game', 'updated']);
        games.createIndex('deal', 'deal');
        games.createIndex('attempt', 'attempt');
        opening.result.createObjectStore('events');
        if (number > 1) opening.result.createObjectStore('study');
        if (number > 3) {
          games.createIndex('daily', 'daily');
          games.createIndex('bucket', 'bucket');
          opening.result.createObjectStore('results', { keyPath: 'bucket' });
        }
        for (const line of text.trim().split('\n')) {
          const { store, key, value } = JSON.parse(line, (_, found) =>
            found?.Float64Array ? new Float64Array(found.Float64Array) : found,
          );
          if (store === 'localStorage') localStorage.setItem(key, value);
          else opening.transaction!.objectStore(store).put(value, key);
        }
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    },
    [fixture(name), version] as const,
  );
}
