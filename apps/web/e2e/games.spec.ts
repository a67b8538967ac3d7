// Klondike, FreeCell and the catalogue.
import { expect, type Page } from '@playwright/test';
import { newGame } from '@patience/engine';
import { GAMES, freecell, klondike, withHouseRules, type Rules } from '@patience/rules';
import { dailyDeal } from '@patience/solver';
import { expectStatistics, rows, storedGame, expectNoStatistics } from './store.js';
import { PHONE, after, button, dealt, drag, expectShown, figure, link, prefer, said, saved } from './table.js';
import { sit, test, winningMoves, openOptions } from './table.js';

const DRAW_THREE = withHouseRules(klondike, 'draw-count=3');

const choice = (page: Page, group: string, value: string) =>
  page.getByRole('group', { name: group }).getByLabel(value, { exact: true });

/** Wins the deal on the table, and follows a link to its replay and review. */
async function winAndReview(page: Page, rules: Rules, deal: number) {
  const moves = winningMoves(rules, deal);
  const half = moves.splice(0, moves.length / 2);
  await drag(page, ...half);
  await saved(page);
  await page.reload();
  await expectShown(page, after(newGame(rules, deal), ...half));
  await drag(page, ...moves);
  await expect(page.getByRole('heading', { name: 'You won' })).toBeVisible();
  await button(page, 'Share').click();
  await page.goto(await page.getByLabel('Link').inputValue());
  await button(page, 'Last').click();
  await expectShown(page, after(newGame(rules, deal), ...half, ...moves));
  await button(page, 'Review this game').click();
  await expect(page.getByText('This game was won')).toBeVisible();
}

test('Klondike with draw 3 is chosen, won, and counted apart from draw 1 @long', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await prefer(page, { autoplay: false });
  await page.goto('/');
  await openOptions(page, 'Klondike');
  await choice(page, 'Cards per draw', '3').check();
  await expect(choice(page, 'How often', 'Unlimited')).toBeChecked();
  await page.getByLabel('Deal number').fill('100003');
  await button(page, 'Deal').click();
  await dealt(page);
  await winAndReview(page, DRAW_THREE, 100003);
  await expectStatistics(page, 'Klondike, draw 3', { Played: 1, Won: 1 });
  await expectNoStatistics(page, 'Klondike, draw 1');
});

test('FreeCell is won, and History tells it from another game @long', async ({ page }) => {
  await prefer(page, { autoplay: false });
  await sit(page, '/play/freecell?deal=1');
  await winAndReview(page, freecell, 1);
  await expectStatistics(page, 'FreeCell', { Played: 1, Won: 1 });
  await sit(page, '/play/westcliff?deal=1');
  await drag(page, 'draw');
  await saved(page);
  await page.goto('/history/');
  await page.getByLabel('2 games').selectOption('FreeCell');
  await expect(rows(page)).toHaveText([/FreeCell · Deal 1.*Won/s]);
});

test('the first screen fits a phone, for a newcomer and for a player who comes back', async ({ page }) => {
  async function expectScreen(names: (string | RegExp)[]) {
    const links = page.getByRole('main').getByRole('link');
    await expect(links).toHaveCount(names.length);
    for (const [index, name] of names.entries()) await expect(links.nth(index)).toHaveAccessibleName(name);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(PHONE.height);
  }
  const play = (...titles: string[]) => titles.map((title) => `Play ${title}`);
  await page.setViewportSize(PHONE);
  await page.goto('/');
  const famous = ['Klondike', 'FreeCell', 'Spider', 'Pyramid', 'TriPeaks', 'Golf'];
  await expectScreen([...play('Pas Seul', 'Somerset', ...famous), 'All 18 games']);
  for (const name of ['Games', 'Daily', 'Puzzles']) await expect(link(page, name)).toBeInViewport({ ratio: 1 });

  for (const name of ['westcliff', 'golf']) {
    await sit(page, `/play/${name}/?deal=1`);
    await drag(page, 'draw');
    await saved(page);
  }
  await link(page, 'Home').click();
  await expectScreen([
    ...['Continue Golf', 'Today’s deal Golf Start a streak', /^Puzzle of the day/, 'Continue Westcliff'],
    ...play('Pas Seul', 'Somerset', ...famous.slice(0, 3)),
    'All 18 games',
  ]);
  await page.getByRole('link', { name: 'Puzzle of the day' }).click();
  await page.getByRole('application').waitFor();
});

test('every game is one tap from the home page, with its relatives', async ({ page }) => {
  await page.goto('/');
  await link(page, 'All 18 games').click();
  await expect(page.getByRole('region').getByRole('link')).toHaveCount(GAMES.length);
  const relatives = page.getByRole('region', { name: 'Free cells' }).getByRole('link');
  await expect(relatives).toHaveText(['FreeCell', "Baker's Game", 'Eight Off', 'Seahaven Towers', 'ForeCell']);
  await link(page, 'Play Seahaven Towers').click();
  await dealt(page);
  await expect(page.locator('.heading')).toContainText(/Deal \d+ · (easy|medium|hard)/);
  await button(page, 'Hint').click();
  await button(page, 'Play it').click();
  await expect(figure(page, 'Moves')).not.toHaveText('0');
});

test('where the rules have no deal of the chosen grade, the table says so', async ({ page }) => {
  await prefer(page, { grade: 'hard', houseRules: { freecell: 'cells=8' } });
  await sit(page, '/play/freecell/');
  await expect(said(page)).toContainText('No hard deal was found under these rules.');
});

test.describe('on a first visit', () => {
  test.use({ firstVisit: true });

  test('the daily deal of draw 3 is one that draw 3 can win', async ({ page }) => {
    const date = '2030-03-22';
    await page.clock.setFixedTime(`${date}T12:00`);
    await sit(page, `/play/klondike/?daily=${date}&rules=draw-count=3`);
    await saved(page);
    const { deal } = (await storedGame(page)).start;
    expect(deal).toBe(dailyDeal(DRAW_THREE, date)!.deal);
    expect(deal).not.toBe(dailyDeal(klondike, date)!.deal);
  });
});
