// Making a game of one's own, and living with it.
import { expect, type Page } from '@playwright/test';
import { audit } from './audit.js';
import { downloaded, expectStatistics, importText, rows, expectNoStatistics } from './store.js';
import { PHONE, button, dealt, drag, link, said, saved, sit, test } from './table.js';

const NAME = '<b>Wide</b> & easy';
const TITLE = `${NAME} (custom)`;

const title = (page: Page) => page.getByRole('heading', { level: 1 });
const choose = (page: Page, text: string) =>
  page
    .locator('input[type="file"]')
    .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(text) });

test('a game from the form has its own name, address, history and statistics, which outlive it @long', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto('/');
  await link(page, 'Games').click();
  await link(page, 'Make a game').click();
  await page.getByLabel('Name').fill('klondike');
  await page.getByLabel('Cards in each column').fill('30 30');
  await button(page, 'Save and play').click();
  await expect(page.getByLabel('Name')).toBeFocused();
  await expect(page.getByLabel('Name')).toHaveAccessibleDescription(/Klondike is a built-in game/);
  await expect(page.getByLabel('Cards in each column')).toHaveAccessibleDescription(/need 60 cards/);
  await audit(page);
  await page.getByLabel('Name').fill(NAME);
  await page.getByLabel('Cards in each column').fill('2 2 2 2 2 2 2 2 2');
  await button(page, 'Save and play').click();
  await dealt(page);
  await expect(title(page)).toHaveText(TITLE);
  await expect(page.locator('.heading')).toContainText(/Deal \d+ · (easy|medium|hard)/);
  await drag(page, 'draw');
  const first = page.url();
  await button(page, 'New deal').click();
  await button(page, 'Give up and deal').click();
  await page.waitForURL((url) => url.href !== first && url.searchParams.has('id'));
  await expect(title(page)).toHaveText(TITLE);
  await saved(page);

  await page.goto('/history/');
  const exported = await downloaded(page, 'Export');
  await page.goto('/games/');
  await button(page, 'Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('region', { name: 'Your own' })).toBeHidden();
  await expectStatistics(page, TITLE, { Played: 1, Won: 0 });
  await expectNoStatistics(page, 'Pas Seul');
  await importText(page, exported);
  await expect(page.getByRole('status')).toContainText('Added the rules of 1 game of your own.');
  await expect(rows(page)).toHaveCount(1);
  await page.goto('/games/');
  await expect(link(page, `Play ${TITLE}`)).toBeVisible();
  await audit(page);

  await link(page, 'Edit').click();
  await expect(page.getByLabel('Name')).toHaveValue(NAME);
  await page.getByLabel('Cards in each column').fill('3 3 3 3 3 3 3 3');
  await button(page, 'Save and play').click();
  await dealt(page);
  await drag(page, 'draw');
  await page.goto('/history/');
  await expect(rows(page)).toHaveText([/columns: 3,3,3/, /columns: 2,2,2/]);
  await page.goto('/games/');
  await expect(link(page, 'Edit')).toHaveAttribute('href', /columns=3,3,3/);
});

test('a browser that has never seen a game opens its address, and plays on from its link @long', async ({ page }) => {
  await sit(page, '/play/custom/?name=mine&title=Mine&columns=3,3,3,3&cells=2&deal=7');
  await drag(page, 'draw');
  await button(page, 'Menu').click();
  await button(page, 'Share').click();
  const shared = await page.getByLabel('Link').inputValue();
  const stranger = await page.context().browser()!.newPage();
  await sit(stranger, page.url());
  await expect(stranger).toHaveTitle(/^Mine \(custom\) · Deal 7/);
  await stranger.goto(shared);
  await expect(title(stranger)).toHaveText('Mine (custom), deal 7');
  await stranger.getByRole('button', { name: /from here/ }).click();
  await stranger.waitForURL(/play\/custom\/\?name=mine&/);
  await stranger.close();

  await page.goto('/play/custom/?name=mine&columns=30,30');
  await expect(said(page)).toContainText('need 60 cards');
});

test('a file fills in the form, and the odds can be measured and stopped @long', async ({ page }) => {
  const odds = page.getByRole('region', { name: 'Odds' });
  await page.goto('/games/new/');
  await choose(page, '{"name": "tower", "colums": [52]}');
  await expect(said(page)).toContainText('"colums" is not a rule');
  await choose(page, '{"name": "tower",\n"columns": [3], "columns": [52]}');
  await expect(said(page)).toContainText('line 2, column 17: "columns" is given twice');
  await choose(page, '\uFEFF{"name": "tower", "title": "Tall tower", "columns": [52]}');
  await expect(page.getByLabel('Name')).toHaveValue('Tall tower');
  await button(page, 'Measure').click();
  await expect(odds).toContainText('1000 deals tried: 0 winnable, 1000 not, 0 undecided');
  await expect(odds).toContainText('0% to 1% of deals can be won');
  expect(JSON.parse(await downloaded(page, 'Download'))).toMatchObject({ name: 'tower', columns: [52] });

  await page.getByLabel('Start from').selectOption('streets-and-alleys');
  await expect(odds).not.toContainText('tried');
  await button(page, 'Measure').click();
  await expect(odds).toContainText('tried');
  await button(page, 'Stop').click();
  await expect(odds.getByRole('progressbar')).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(0);
});

test('a game with no winnable deals is dealt all the same, and says so', async ({ page }) => {
  await sit(page, '/play/custom/?name=tower&columns=52');
  await expect(said(page)).toContainText('no winnable deal');
});
