// The player's record: times, results, and which game is which.
import { expect, type Page } from '@playwright/test';
import { readGame } from '@patience/replay';
import { isDeadEnd } from '@patience/solver';
import { newGame, statusOf } from '@patience/engine';
import { somerset, viewOf } from '@patience/rules';
import { restoreStore } from './frozen.js';
import { wander } from './positions.js';
import { deleteRow, downloaded, expectStatistics, exportOf, fixture, importText, rows } from './store.js';
import { setHidden, sitAt, expectNoStatistics } from './store.js';
import { after, winningMoves } from './table.js';
import { button, dealt, drag, figure, idOf, link, prefer, said, saved, sit, test, openOptions } from './table.js';

const timer = (page: Page) => page.getByRole('timer');

async function begin(page: Page, query: string) {
  await sit(page, `/play/pas-seul/?${query}`);
  await drag(page, 'draw');
  await saved(page);
}

test.beforeEach(({ page }) => prefer(page, { autoplay: false }));

test.describe('the clock', () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await begin(page, 'deal=617');
    await page.clock.fastForward('10:00');
  });

  test('keeps the time since the last move through a reload, Home and a closed tab @long', async ({
    page,
    context,
  }) => {
    await page.reload();
    await expect(timer(page)).toHaveText(/^10:/);
    await page.clock.fastForward('10:00');
    await link(page, 'Home').click();
    await link(page, 'Continue Pas Seul').waitFor();
    await page.clock.fastForward('10:00');
    await link(page, 'Continue Pas Seul').click();
    await expect(timer(page)).toHaveText(/^20:/);
    await page.clock.fastForward('10:00');
    const next = await context.newPage();
    await page.close();
    await next.goto('/history/');
    await expect(rows(next)).toHaveText([/1 move · 30:/]);
  });

  test('stands still while the tab is hidden or frozen', async ({ page }) => {
    const tell = (type: string) => page.evaluate((name) => document.dispatchEvent(new Event(name)), type);
    await setHidden(page, true);
    await page.clock.fastForward('30:00');
    await setHidden(page, false);
    await tell('freeze');
    await page.clock.fastForward('30:00');
    await tell('resume');
    await page.clock.fastForward('10:00');
    await expect(timer(page)).toHaveText(/^20:/);
  });
});

test('the clock is neither reset nor doubled by a second tab', async ({ page, context }) => {
  // Playwright's clock moves one tab after the other, so the second could catch up with the first and then move again.
  async function passTenMinutes(...tabs: Page[]) {
    const at = Date.now() + 1000;
    const jump = (at: number) => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + (Date.now() >= at ? 600_000 : 0);
    };
    await Promise.all(tabs.map((tab) => tab.evaluate(jump, at)));
  }
  await begin(page, 'deal=617');
  await passTenMinutes(page);
  await expect(timer(page)).toHaveText(/^10:/);
  const other = await context.newPage();
  await sit(other, page.url());
  await expect(timer(other)).toHaveText(/^10:/);
  await passTenMinutes(page, other);
  await expect(timer(other)).toHaveText(/^20:/);
  await drag(other, 'draw');
  await expect(figure(page, 'Moves')).toHaveText('2');
  for (const tab of [page, other]) await expect(timer(tab)).toHaveText(/^20:/);
});

test('only dealing anew gives up a game, after saying so, and deleting another changes nothing @long', async ({
  page,
}) => {
  await begin(page, 'deal=1');
  const first = idOf(page);
  await sit(page, '/play/pas-seul/?daily');
  await sit(page, '/play/pas-seul/?new');
  await link(page, 'Home').click();
  await expect(link(page, 'Continue Pas Seul')).toHaveAttribute('href', new RegExp(first));
  await begin(page, 'deal=2');
  await expectNoStatistics(page, 'Pas Seul');

  await sit(page, '/play/pas-seul/?deal=2');
  await button(page, 'New deal').click();
  await expect(button(page, 'Give up and deal')).toHaveAccessibleDescription(/Deal 2 is unfinished.*counts as a loss/s);
  await button(page, 'Give up and deal').click();
  await expect(figure(page, 'Moves')).toHaveText('0');
  await link(page, 'Home').click();
  await expect(link(page, 'Continue Pas Seul')).toHaveAttribute('href', new RegExp(first));
  await openOptions(page, 'Pas Seul');
  await expect(page.getByRole('dialog')).toContainText('Deal 1 is unfinished');
  await button(page, 'Deal').click();
  await dealt(page);
  await drag(page, 'draw');
  await expectStatistics(page, 'Pas Seul', { Played: 2, Won: 0 });

  await link(page, 'History').click();
  await expect(rows(page)).toHaveText([/^(?!.*given up)/s, /given up/, /given up/]);
  await deleteRow(page, 0);
  await expect(link(page, 'Continue Pas Seul · Deal 2')).toBeFocused();
  await expectStatistics(page, 'Pas Seul', { Played: 2, Won: 0 });
});

test('a deleted loss still parts two streaks, here and after an export', async ({ page, browser, baseURL }) => {
  const won = after(newGame(somerset, 2), ...winningMoves(somerset, 2));
  await importText(page, exportOf([won, won, wander(somerset, 2, (game) => statusOf(game) === 'lost'), won]));
  await expect(rows(page)).toHaveCount(4);
  await deleteRow(page, 1);
  await expect(rows(page)).toHaveCount(3);
  const elsewhere = await browser.newPage({ baseURL });
  await importText(elsewhere, await downloaded(page, 'Export'));
  await elsewhere.getByText('Added 3 games').waitFor();
  for (const tab of [page, elsewhere])
    await expectStatistics(tab, 'Somerset', { Played: 3, Streak: 1, 'Best streak': 2 });
  await elsewhere.close();
});

test('the next deal after a dead end is a loss, and says so', async ({ page }) => {
  await sitAt(
    page,
    wander(somerset, 2, (game) => statusOf(game) === 'playing' && isDeadEnd(somerset, viewOf(game.point.position))),
  );
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('counts as a loss');
  await link(page, 'Next deal').click();
  await expectStatistics(page, 'Somerset', { Played: 1, Won: 0 });
});

test('a lost game that was left for the next deal stays a loss after an undo', async ({ page }) => {
  await sitAt(
    page,
    wander(somerset, 2, (game) => statusOf(game) === 'lost'),
  );
  await link(page, 'Next deal').click();
  await sit(page, '/play/somerset/?id=game-0');
  await button(page, 'Undo').click();
  await expectStatistics(page, 'Somerset', { Played: 1, Won: 0 });
});

test('resigning before any move does not count', async ({ page }) => {
  await sit(page, '/play/somerset/?deal=2');
  await button(page, 'Menu').click();
  await button(page, 'Resign').click();
  await expect(page.getByRole('dialog')).toContainText('does not count');
  await button(page, 'Resign').click();
  await saved(page);
  await expectNoStatistics(page, 'Somerset');
});

test('a practice game is stored once, and never takes the place of the real one', async ({ page }) => {
  await begin(page, 'deal=617');
  const real = idOf(page);
  await page.goto(`/replay/?game=${real}`);
  await button(page, 'Last').click({ force: true });
  await page.getByRole('button', { name: 'Continue' }).evaluate((twice: HTMLElement) => [twice.click(), twice.click()]);
  await dealt(page);
  await drag(page, 'draw');
  for (const query of ['deal=617', '']) {
    await sit(page, `/play/pas-seul/?${query}`);
    expect(idOf(page)).toBe(real);
  }
  await page.goto('/history/');
  await expect(rows(page)).toHaveText([/practice/, /Unfinished/]);
});

test('loosened rules under the name of Somerset are a custom game', async ({ page }) => {
  await importText(page, exportOf([readGame(fixture('loosened-somerset.patience'))]));
  await expect(rows(page)).toHaveText([/Somerset \(custom\) · Deal 1.*Won/s]);
  await expectNoStatistics(page, 'Somerset');
  await expectStatistics(page, 'Somerset (custom)', { Won: 1 });
  await sit(page, '/play/somerset/?id=game-0');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Somerset (custom)');
  await expect(page).toHaveURL(/play\/custom\/\?name=somerset&.*id=game-0/);
});

test.describe('what the first release left', () => {
  // It showed these results, but counted the custom game as a win at Somerset.
  async function expectResults(page: Page) {
    await expectStatistics(page, 'Pas Seul', { Played: 4, Won: 0 });
    await expectStatistics(page, 'Somerset', { Played: 2, Won: 1, Streak: 1, 'Best time': '0:11', 'Fewest moves': 90 });
    await link(page, 'History').click();
    await expect(rows(page).last()).toContainText('Somerset (custom)');
  }

  test('its store opens with its results and its rescue copy', async ({ page }) => {
    await restoreStore(page, 'store-1.jsonl', 1);
    await expectResults(page);
    await expect(rows(page)).toHaveCount(10);
    await expect(rows(page).first()).toContainText(/Deal 15.*Unfinished · 2 moves/s);
    await deleteRow(page, 0);
    await expect(page.getByText('9 games')).toBeVisible();
    await expectStatistics(page, 'Pas Seul', { Played: 4 });
  });

  test('its store gives up its games when there is no room to upgrade it @long', async ({ page, browser, baseURL }) => {
    await restoreStore(page, 'store-1.jsonl', 1);
    await page.addInitScript(() => {
      if (sessionStorage.room) return;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
      };
    });
    await expectResults(page);
    await expect(said(page)).toContainText('storage is full');
    await expect(rows(page)).toHaveCount(10);
    const elsewhere = await browser.newPage({ baseURL });
    await importText(elsewhere, await downloaded(page, 'Export'));
    await elsewhere.getByText('Added').waitFor();
    await expectResults(elsewhere);
    await elsewhere.close();

    await expect(rows(page).nth(1)).toContainText('practice');
    await deleteRow(page, 1);
    await expect(rows(page)).toHaveCount(9);
    await page.evaluate(() => (sessionStorage.room = true));
    await expectResults(page);
    await expect(said(page)).toBeHidden();
  });

  test('a tab that holds its store, and a newer release, each get words that say what to do @long', async ({
    page,
  }) => {
    const holder = await page.context().newPage();
    const hold = (version: number) =>
      holder.evaluate(async (number) => {
        const held = indexedDB.open('patience', number);
        Object.assign(window, { held });
        await new Promise((opened) => (held.onsuccess = opened));
      }, version);
    await restoreStore(holder, 'store-1.jsonl', 1);
    await hold(1);
    await page.goto('/play/pas-seul/?deal=1');
    await expect(said(page)).toContainText('open in another tab or window, close that');
    await holder.reload();
    await dealt(page);
    await expect(said(page)).toBeHidden();

    await hold(99);
    await drag(page, 'draw');
    await expect(said(page)).toContainText('a newer Patience has stored your games');
    await page.goto('/history/');
    await expect(said(page)).toContainText('close all of its tabs and open it again');
  });

  test('its export imports with its results, which a new export carries on', async ({ page, browser, baseURL }) => {
    await importText(page, fixture('export-1-results.jsonl'));
    // One copy is the start of another.
    await expect(page.getByRole('status')).toHaveText('Added 9 games. Brought 1 up to date.');
    await expectResults(page);
    const elsewhere = await browser.newPage({ baseURL });
    await importText(elsewhere, await downloaded(page, 'Export'));
    await expect(elsewhere.getByRole('status')).toHaveText('Added 9 games. Took the file’s settings.');
    await expectResults(elsewhere);
    await elsewhere.close();
  });
});
