import { expect } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { link, test } from './table.js';

test.use({ firstVisit: true });

/** Runs in the page, and gives the scripts that it has loaded by the time that the table has cards. */
function scriptsBeforeCards(): Promise<string[]> {
  return new Promise((give) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[data-card]')) return;
      observer.disconnect();
      give(performance.getEntriesByType('resource').map(({ name }) => name));
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
}

test('a first visit deals Pas Seul with at most 120 kB of gzipped script', async ({ page, request }) => {
  await page.goto('/');
  const [loaded] = await Promise.all([page.evaluate(scriptsBeforeCards), link(page, 'Play Pas Seul').click()]);
  const scripts = [...new Set(loaded)].filter((url) => /(?<!\/workers\/.*)\.js$/.test(url));
  const sizes = await Promise.all(scripts.map(async (url) => gzipSync(await (await request.get(url)).body()).length));
  const bytes = sizes.reduce((sum, size) => sum + size);
  test.info().annotations.push({ type: 'bytes', description: String(bytes) });
  expect(bytes).toBeLessThanOrEqual(120_000);
  await expect(page.getByRole('complementary', { name: 'First steps' })).toBeVisible();
});
