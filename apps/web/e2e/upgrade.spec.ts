// A browser that an earlier release was played in, and its export, show what that release showed.
import { expect, type Page } from '@playwright/test';
import { restoreStore } from './frozen.js';
import { statisticsShown } from './shown.js';
import { fixture, importText, rows } from './store.js';
import { button, figure, link, sit, test, openOptions } from './table.js';

test.use({ timezoneId: 'UTC' });

/** Each row's game and facts, and each figure of the statistics. Later releases may say more. */
async function expectRecord(page: Page, { history, statistics }: { history: string[][]; statistics: object }) {
  await page.goto('/history/');
  await expect(rows(page)).toHaveCount(history.length);
  for (const [index, [name, facts]] of history.entries()) {
    const row = rows(page).nth(index);
    // Release 0.1.0 named a daily deal by its number.
    await expect(row.locator('p').first()).toHaveText(name.replace(/Daily deal \d+/, 'Daily 3 Jan 2027'));
    const shown = (await row.locator('p').last().innerText()).split(' · ');
    expect(shown, name).toEqual(expect.arrayContaining(facts.split(' · ')));
  }
  await page.goto('/statistics/');
  // Earlier releases also showed games that had no result.
  const played = Object.entries(statistics).filter(([, { Played }]) => Played !== '0');
  await expect.poll(() => statisticsShown(page)).toMatchObject(Object.fromEntries(played));
}

async function expectChecked(page: Page, labels: Record<string, boolean>) {
  for (const [label, checked] of Object.entries(labels)) {
    await expect(page.getByRole('dialog').getByLabel(label), label).toBeChecked({ checked });
  }
}

const WAYS = {
  store: (page: Page, version: number) => restoreStore(page, `profile-${version}/store.jsonl`, version),
  async export(page: Page, version: number) {
    await importText(page, fixture(`profile-${version}/export.jsonl`));
    await expect(page.getByRole('status')).toContainText('Added');
  },
};

for (const [way, bringIn] of Object.entries(WAYS)) {
  test(`the ${way} of release 0.1.0 has every game, time, result and setting`, async ({ page }) => {
    const shown = JSON.parse(fixture('profile-1/shown.json'));
    await bringIn(page, 1);
    await expectRecord(page, shown);

    await page.goto('/');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await button(page, 'Settings').click();
    await expectChecked(page, {
      Autoplay: false,
      'Four-colour': true,
      'Show the timer': false,
      'Still winnable': true,
    });
    await page.reload();
    await openOptions(page, 'Pas Seul');
    const chosen = page.getByRole('dialog').locator('label:has(:checked)');
    await expect(chosen).toHaveText(['Easy', 'Any', 'Yes', 'Any time']);

    // A bookmark of the table leads to the same game, with its undone move.
    await sit(page, shown.address);
    await expect(figure(page, 'Moves')).toHaveText('2');
    await button(page, 'Redo').click();
    await expect(figure(page, 'Moves')).toHaveText('3');
    await page.goto(shown.link);
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Somerset');
  });
}

for (const [way, bringIn] of Object.entries(WAYS)) {
  test(`the ${way} of a later browser has its games, notes, puzzles and settings`, async ({ page }) => {
    await bringIn(page, 3);
    await expectRecord(page, JSON.parse(fixture('profile-3/shown.json')));
    await button(page, 'Settings').click();
    await expectChecked(page, { Wine: true, Laurel: true, Sounds: true, 'Left-handed': true, Autoplay: false });

    await page.goto('/games/');
    await expect(link(page, 'Continue Wide & easy (custom)')).toBeVisible();

    await page.goto('/history/');
    await link(page, 'Replay Somerset · Deal 2').click();
    const moves = page.getByRole('list', { name: 'Moves' }).getByRole('listitem');
    await expect(moves.filter({ hasText: /First thought|Frees/ })).toHaveText(['Frees the 6♣']);
    await moves.filter({ hasText: 'Variation: 6♣→9' }).click();
    await expect(moves.filter({ hasText: 'Better' })).toBeVisible();
    await expect(moves.filter({ hasText: '6♥ to column 4' })).toHaveCount(0);

    await page.goto('/puzzles/');
    await expect(link(page, 'Solve Somerset, deal 2, move 5')).toBeVisible();
    const puzzles = page.getByRole('region', { name: 'Pas Seul' });
    await puzzles.getByText(/^All \d+ puzzles/).click();
    await expect(puzzles.getByTitle('Not solved yet')).toHaveText('1');
    await expect(puzzles.getByTitle('Solved first try')).toHaveText('2');
  });
}

for (const [way, bringIn] of Object.entries(WAYS)) {
  test(`the ${way} of a browser with scores has them, its scoring and its house rules`, async ({ page }) => {
    await bringIn(page, 4);
    await expectRecord(page, JSON.parse(fixture('profile-4/shown.json')));
    await button(page, 'Settings').click();
    await expectChecked(page, { 'Stock at the top': true });
    await page.goto('/replay/?game=game-0');
    await expect(page.getByRole('list', { name: 'Moves' })).toContainText('A kind deal');

    await page.goto('/');
    await link(page, 'Continue Golf').click();
    await expect(page.getByText('Wrap: on')).toBeVisible();
    // An export leaves the pause behind.
    await expect(button(page, way === 'store' ? 'Resume' : 'Pause')).toBeVisible();
    await sit(page, '/play/klondike/');
    await expect(figure(page, 'Score')).toHaveText('−52');
  });
}

test('a store with cached results shows the same record', async ({ page }) => {
  await restoreStore(page, 'store-4.jsonl', 4);
  await expectRecord(page, JSON.parse(fixture('profile-3/shown.json')));
});
