import { expect } from '@playwright/test';
import { fixture, importText } from './store.js';
import { test } from './table.js';

test('no page of the record scrolls sideways at 320 px, even with text twice the size @long', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await importText(page, fixture('export-1-results.jsonl'));
  await page.getByText('Added 9 games').waitFor();
  for (const [path, drawn] of [
    ['/', '.picture'],
    ['/history/', 'aside'],
    ['/statistics/', 'dd'],
    ['/daily/', 'td'],
    ['/games/', 'section'],
    ['/games/new/', 'li'],
  ]) {
    await page.goto(path);
    await page.locator(drawn).first().waitFor();
    for (const size of ['100%', '200%']) {
      const tooWide = await page.evaluate((fontSize) => {
        document.documentElement.style.fontSize = fontSize;
        return [...document.querySelectorAll('main :not(.spoken, [aria-hidden] *)')]
          .filter((element) => element.getBoundingClientRect().right > innerWidth || element.scrollWidth > innerWidth)
          .map((element) => element.outerHTML.slice(0, 80));
      }, size);
      expect.soft(tooWide, `${path} at ${size}`).toEqual([]);
    }
  }
});
