import { expect } from '@playwright/test';
import { drag, figure, sit, test } from './table.js';

// The first game's tips bring styles of their own.
test.use({ firstVisit: true });

// A `:has()` on anything around the table can cause that, and it makes every such move slow to paint.
test('a card that turns up does not have the whole table styled again @long', async ({ page, browser }) => {
  await sit(page, '/play/pas-seul/?deal=617');
  await expect(page.getByRole('complementary', { name: 'First steps' })).toBeVisible();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline.invalidationTracking'] });
  await drag(page, 'draw');
  await expect(figure(page, 'Moves')).not.toHaveText('0');
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const trace = String(await browser.stopTracing());
  const changes = JSON.parse(trace).traceEvents.map(({ args }) => `${args?.data?.reason}: ${args?.data?.nodeName}`);
  expect(changes).toContainEqual(expect.stringMatching(/was inserted.*class='card/));
  expect(changes).not.toContainEqual(expect.stringMatching(/invalidates subtree.*(HTML|BODY|screen|table)/));
});
