// The calendar, streaks, par and a shared result.
import { expect, type Page } from '@playwright/test';
import { eventsOf, newGame, type Game } from '@patience/engine';
import { finishingMoves, klondike, somerset } from '@patience/rules';
import { dailyDeal } from '@patience/solver';
import { audit } from './audit.js';
import { importText, setHidden } from './store.js';
import { PHONE, after, button, dealt, drag, figure, link, prefer, saved, sit, test, winningMoves } from './table.js';

test.use({ timezoneId: 'America/New_York', viewport: PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

const WIN = winningMoves(somerset, 2);
const WON = after(newGame(somerset, 2), ...WIN);
/** After this many moves, one more leaves only cards to send home. */
const UNSURE = WIN.findIndex((_, index) =>
  finishingMoves(somerset, after(newGame(somerset, 2), ...WIN.slice(0, index + 1)).point.position),
);

/** Imports games as the dailies of dates, each last played at a time. */
async function importDailies(page: Page, ...games: [daily: string, time: string, game: Game][]) {
  const lines = games.map(([daily, time, game]) => {
    const updated = Date.parse(time);
    return { id: daily, attempt: daily, daily, started: updated, updated, events: eventsOf(game) };
  });
  const header = { format: 'patience-export', version: 2 };
  await importText(page, [header, ...lines].map((line) => JSON.stringify(line)).join('\n'));
  await page.getByText(/^Added/).waitFor();
}

test('a daily that is won after midnight keeps its date and the streak, and has par and a result @long', async ({
  page,
}) => {
  await prefer(page, { autoplay: false });
  await page.clock.setFixedTime('2030-03-02T00:10-05:00');
  await importDailies(
    page,
    ['2030-02-26', '2030-02-28T12:00-05:00', WON],
    ['2030-02-27', '2030-02-27T12:00-05:00', WON],
    ['2030-02-28', '2030-02-28T12:00-05:00', WON],
    ['2030-03-01', '2030-03-01T23:55-05:00', after(newGame(somerset, 2), ...WIN.slice(0, UNSURE))],
  );
  await page.goto('/daily/');
  await expect(figure(page, 'Streak')).toHaveText('2');
  await link(page, 'Continue yesterday’s deal').click();
  await dealt(page);
  await drag(page, WIN[UNSURE]);
  await button(page, 'Finish the game').click();
  await expect(figure(page, 'Par')).toHaveText(String(WIN.length));
  await expect(figure(page, 'You')).toHaveText(String(WIN.length));

  await button(page, 'Share').click();
  await expect(page.getByRole('blockquote')).toContainText('in a row');
  await button(page, 'Copy result').click();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual([
    'Patience · Somerset · daily 1 Mar 2030',
    `Won in ${WIN.length} moves · level with par · 0:00`,
    '3 days in a row',
    new URL('/play/somerset/?daily=2030-03-01', page.url()).href,
  ]);
  await audit(page);
  await button(page, 'Close').click();

  await link(page, 'Streak').click();
  await expect(figure(page, 'Streak')).toHaveText('3');
  await expect(figure(page, 'Days won')).toHaveText('4');
  await button(page, 'Month before').click();
  await link(page, `26 Feb 2030, won later in ${WIN.length} moves`).waitFor();
  await audit(page);
  await link(page, 'Patience').click();
  await link(page, 'Today’s deal Somerset 3-day streak').waitFor();
});

test('the calendar deals an earlier day, offers no later one, and turns with the date', async ({ page }) => {
  await page.clock.setFixedTime('2030-03-31T23:59-04:00');
  await page.goto('/');
  await link(page, 'Daily').click();
  await page.getByLabel('Game').selectOption('Somerset');
  await expect(page.locator('[aria-current=date]')).toHaveAccessibleName('31 Mar 2030');
  await link(page, '5 Mar 2030').click();
  await dealt(page);
  const { deal } = dailyDeal(somerset, '2030-03-05')!;
  await expect(page).toHaveTitle('Somerset · Daily 5 Mar 2030 · Patience');
  await drag(page, winningMoves(somerset, deal)[0]);
  await saved(page);
  await page.goBack();
  await link(page, '5 Mar 2030, unfinished').waitFor();

  await page.clock.setFixedTime('2030-04-01T00:01-04:00');
  await setHidden(page, false);
  await expect(page.getByRole('table', { name: 'April 2030' }).getByRole('link')).toHaveText(['1']);
});

test("a link to a date deals the sender's cards, whatever house rules the receiver prefers", async ({ page }) => {
  await prefer(page, { houseRules: { klondike: 'draw-count=3' } });
  await page.clock.setFixedTime('2030-04-01T12:00Z');
  await sit(page, '/play/klondike/?daily=2030-03-22');
  expect(page.url()).toContain(`?deal=${dailyDeal(klondike, '2030-03-22')!.deal}&id=`);
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the calendar deals an earlier day, and the sheets open @long', async ({ page, context }) => {
    await page.goto('/statistics/');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.goto('/daily/?game=freecell&month=2025-02');
    await link(page, '28 Feb 2025').click();
    await dealt(page);
    await button(page, 'Menu').click();
    await page.getByRole('dialog', { name: 'FreeCell · Daily 28 Feb 2025' }).waitFor();
  });
});
