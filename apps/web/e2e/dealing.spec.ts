// Choosing a deal.
import { expect, type Page } from '@playwright/test';
import { pasSeul, somerset } from '@patience/rules';
import { autoplay, dailyDeal } from '@patience/solver';
import { expectNoStatistics, expectStatistics, inStore } from './store.js';
import { PHONE, button, dealt, doubleTap, drag, figure, idOf, link, openOptions, prefer, said } from './table.js';
import { saved, sit, test } from './table.js';

const heading = (page: Page) => page.locator('.heading');

test('Play keeps an untouched deal only while it has the chosen grade', async ({ page }) => {
  await prefer(page, { grade: 'hard' });
  await sit(page, '/play/somerset/');
  await saved(page);
  const hard = idOf(page);
  await sit(page, '/play/somerset/');
  expect(idOf(page)).toBe(hard);
  await link(page, 'Home').click();
  await openOptions(page, 'Somerset');
  await page.getByLabel('Easy').check();
  await button(page, 'Close').click();
  await link(page, 'Play Somerset').click();
  await expect(heading(page)).toContainText('easy');
});

test('a typed number says which choices it sets aside', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await sit(page, '/play/pas-seul/?deal=617');
  await drag(page, 'draw');
  await openOptions(page);
  await page.getByLabel('Deal number').fill('1');
  await expect(page.getByLabel('Deal number')).toHaveAccessibleDescription(/may not be winnable/);
  for (const words of ['may not be winnable', 'counts as a loss'])
    await expect(page.getByText(words)).toBeInViewport({ ratio: 1 });
  for (const choice of ['Fair', 'Easy']) await expect(page.getByLabel(choice)).toBeDisabled();
  await page.getByText('More options').click();
  await expect(page.getByLabel('Easy')).toBeEnabled();
});

test("a link's house rules are in full sight on a phone, and carry over to the next deals @long", async ({ page }) => {
  const rules = page.getByText('Worry-back: on, draw: last resort');
  await page.setViewportSize(PHONE);
  await sit(page, '/play/pas-seul/?deal=2147483647&rules=worry-back=on,draw=last-resort');
  await expect(rules).toBeInViewport({ ratio: 1 });
  expect(await rules.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
  await openOptions(page);
  await expect(page.getByLabel('Last resort')).toBeChecked();
  await button(page, 'Deal').click();
  await expect(heading(page)).not.toContainText('2147483647');
  await button(page, 'Menu').click();
  await button(page, 'Resign').click();
  await button(page, 'Resign').click();
  await link(page, 'Next deal').click();
  await expect(page.locator('[data-status="playing"]')).toBeVisible();
  await expect(rules).toBeVisible();

  await openOptions(page);
  await page.getByLabel('Any time').check();
  await button(page, 'Close').click();
  await button(page, 'New deal').click();
  await expect(page.getByText('Worry-back: on', { exact: true })).toBeVisible();
});

for (const device of ['mouse', 'finger'] as const) {
  test.describe(`with a ${device}`, () => {
    test.use({ viewport: PHONE, hasTouch: device === 'finger' });

    test('a double tap on New deal deals once, and gives up no game unasked', async ({ page }) => {
      await sit(page, '/play/pas-seul/?deal=617');
      await saved(page);
      await doubleTap(button(page, 'New deal'), device, () => expect(page).not.toHaveTitle(/Deal 617 /));
      await dealt(page);
      await drag(page, 'draw');
      await saved(page);
      expect(await inStore(page, 'games', 'getAllKeys')).toHaveLength(2);

      await doubleTap(button(page, 'New deal'), device, () => page.getByRole('dialog').waitFor());
      await button(page, 'Keep playing').click();
      await expect(figure(page, 'Moves')).toHaveText('1');
      await expectNoStatistics(page, 'Pas Seul');
    });
  });
}

test('the options fit a phone either way up, and nothing covers the deal number', async ({ page }) => {
  await sit(page, '/play/klondike/?deal=5');
  await drag(page, 'draw');
  for (const viewport of [PHONE, { width: PHONE.height, height: PHONE.width }]) {
    await page.setViewportSize(viewport);
    await button(page, 'New deal').click();
    await button(page, 'Deal options').click();
    for (const part of [page.getByRole('heading', { name: 'Klondike options' }), button(page, 'Deal')])
      await expect(part).toBeInViewport({ ratio: 1 });
    await expect(page.getByLabel('Deal number')).toBeHidden();
    await page.getByText('More options').click();
    await page.getByLabel('Deal number').click();
    for (const part of [page.getByLabel('Deal number'), button(page, 'Deal')])
      await expect(part).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Escape');
  }
});

test('Vegas has one pass with draw 1 and three with draw 3, for as long as it is chosen @long', async ({ page }) => {
  async function dealWith(choice: string, rules: string) {
    await openOptions(page);
    await page.getByLabel(choice, { exact: true }).check();
    await button(page, 'Deal').click();
    await page.waitForURL(({ searchParams }) => searchParams.has('id') && searchParams.get('rules') === rules);
  }
  await sit(page, '/play/klondike/');
  await dealWith('Vegas', 'redeals=0');
  await dealWith('3', 'draw-count=3 redeals=2');
  const daily = await page.context().newPage();
  await sit(daily, '/play/klondike/?daily');
  await daily.waitForURL(({ searchParams }) => searchParams.get('rules') === 'draw-count=3');
  await daily.close();
  await drag(page, 'draw');
  await dealWith('Standard', 'draw-count=3');
  await expectStatistics(page, 'Klondike, draw 3', { Played: 1, 'Best score': /^\d+$/ });
});

test.describe('on a first visit', () => {
  test.use({ firstVisit: true });

  test('a deal is easy and fair without the solver, and the other kinds are one choice away @long', async ({
    page,
  }) => {
    await page.route('**/workers/**', () => {});
    await sit(page, '/play/pas-seul/');
    await expect(heading(page)).toContainText('easy');
    await button(page, 'Menu').click();
    await expect(page.getByRole('dialog')).toContainText('The hints have won it without peeking');
    expect(autoplay(pasSeul, Number(new URL(page.url()).searchParams.get('deal'))).status).toBe('won');
    await button(page, 'Close').click();

    const fair = idOf(page);
    await openOptions(page);
    await expect(page.getByLabel('Fair')).toBeChecked();
    await page.getByLabel('Winnable').check();
    await button(page, 'Deal').click();
    await page.waitForURL(({ searchParams }) => ![null, fair].includes(searchParams.get('id')));
    await button(page, 'Menu').click();
    await expect(page.getByRole('dialog')).toContainText('It can be won with every card known');
  });
});

test.describe('the daily deal', () => {
  const DATE = '2030-03-05';
  test.use({ firstVisit: true });

  test('of another date is opened by that date', async ({ page }) => {
    await page.clock.setFixedTime('2030-04-01T12:00');
    await sit(page, `/play/somerset/?daily=${DATE}`);
    await expect(heading(page)).toContainText('Daily 5 Mar 2030');
    expect(page.url()).toContain(`deal=${dailyDeal(somerset, DATE)!.deal}&`);
    await page.goto('/play/somerset/?daily=2030-02-30');
    await expect(said(page)).toContainText('The calendar has no');
    await page.goto('/play/somerset/?daily=2030-04-03');
    await expect(said(page)).toContainText('The daily deal of 3 Apr 2030 is not out yet; today is 1 Apr 2030.');
  });

  test('is the daily deal when it is opened by its number, even on a first visit @long', async ({ page }) => {
    const { deal } = dailyDeal(somerset, DATE)!;
    await page.clock.setFixedTime(`${DATE}T12:00`);
    await sit(page, `/play/somerset/?deal=${deal}`);
    const id = idOf(page);
    await expect(heading(page)).toContainText('Daily 5 Mar 2030');
    await page.goto('/play/somerset/?daily');
    await dealt(page);
    expect(idOf(page)).toBe(id);
  });
});
