import { newGame, perform, type Command, type Game } from '@patience/engine';
import { formatLog } from '@patience/replay';
import { cardName, dealPosition, pasSeul, somerset } from '@patience/rules';
import { expect, test, type Page } from '@playwright/test';
import { button, embed } from './embed.js';
import { card, expectAccessible } from './table.js';

const HEADERS = '[Game "somerset"] [Deal "2"]';
const RECORD = `${HEADERS} JS-1 {<b>Frees</b> the queen} TH-1 (7C-7 JH-2 (TC-10)) JH-2 AS-f`;

const open = (page: Page, text: string) => embed(page, '<patience-board src="game"></patience-board>', { game: text });
const scrubber = (page: Page) => page.getByRole('slider');
const rows = (page: Page) => page.getByRole('listitem');
const logOf = (commands: Command[]) =>
  formatLog(commands.reduce((game, command) => perform(game, command) as Game, newGame(somerset, 2)));

test.use({ reducedMotion: 'reduce' });

test('buttons, keys, the scrubber and the list all move through a game', async ({ page }) => {
  await open(page, RECORD);
  for (const [name, depth] of Object.entries({ Last: 4, Back: 3, First: 0, Forward: 1 })) {
    await button(page, name).click();
    await expect(scrubber(page)).toHaveValue(String(depth));
  }
  for (const [key, depth] of Object.entries({ ArrowRight: 2, ArrowLeft: 1, Home: 0, End: 4 })) {
    await page.keyboard.press(key);
    await expect(scrubber(page)).toHaveValue(String(depth));
  }
  await expect(card(page, 'AS')).toHaveAttribute('data-in', 'fS');
  await expect(card(page, 'AS').locator('[data-mark=last]')).toBeVisible();
  await scrubber(page).fill('2');
  await expect(scrubber(page)).toHaveAttribute('aria-valuetext', 'Move 2 of 4: 10 of hearts to column 1');
  await expect(card(page, 'AS')).toHaveAttribute('data-in', '10');
  await button(page, '1 jack of spades to column 1').click();
  await expect(page.locator('.comments')).toHaveText('<b>Frees</b> the queen');
});

test('variations are entered, nest, and lead back to the main line', async ({ page }) => {
  await open(page, RECORD);
  await button(page, 'Variation: 7 of clubs to column 7, jack of hearts to column 2').click();
  await expect(card(page, '7C')).toHaveAttribute('data-in', '7');
  await expect(button(page, /^Main line: 10 of hearts to column 1/)).toBeVisible();
  await button(page, 'Variation: 10 of clubs to column 10').click();
  await expect(card(page, 'TC')).toHaveAttribute('data-in', '10');
  await button(page, 'Back to the main line').click();
  await expect(scrubber(page)).toHaveAttribute('aria-valuetext', 'Move 1 of 4: jack of spades to column 1');
});

test('a move starts a variation and a comment joins it, even in a resigned game', async ({ page }) => {
  await open(page, `${HEADERS} JS-1 TH-1 resign`);
  await card(page, '3H').dragTo(card(page, 'QD'));
  await expect(page.getByRole('status')).toContainText('3♥ needs a black 4');
  await card(page, '7C').click();
  await page.getByLabel('Comment').fill('Better');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  await expect(rows(page)).toHaveText([/the start/, /7♣ to column 7/, /Better/, /Main line: J♠→1, 10♥→1/]);
  await button(page, 'Back to the main line').click();
  await card(page, 'JS').click();
  await expect(scrubber(page)).toHaveAttribute('aria-valuetext', 'Move 1 of 2: jack of spades to column 1');
});

test('in a small box, editing brings the comment box into sight, and loses no typed words', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, RECORD);
  await button(page, 'Forward').click();
  await button(page, 'Edit comment').press('Enter');
  await expect(page.getByLabel('Comment on move 1')).toBeFocused();
  await page.getByLabel('Comment on move 1').fill('Dropped');
  await page.keyboard.press('Escape');
  await expect(page.locator('.comments')).toHaveText('<b>Frees</b> the queen');

  await button(page, 'Edit comment').press('Enter');
  await page.getByLabel('Comment on move 1').fill('One');
  await page.keyboard.type('\nTwo');
  await button(page, 'Save').press('Enter');
  expect(await page.locator('.comments p').allTextContents()).toEqual(['One\nTwo']);

  await button(page, 'More').press('Enter');
  await page.getByLabel('Comment', { exact: true }).fill('Half typed');
  await button(page, 'More').press('Enter');
  await expect(button(page, 'Edit comment')).toBeDisabled();
});

test('playback keeps the chosen speed, or the original pace, and stops at the end', async ({ page }) => {
  await page.clock.install({ time: 0 });
  const moves = Object.entries({ 'JS-1': 3000, 'TH-1': 3500, 'JH-2': 9000 });
  await open(page, logOf(moves.map(([move, at]) => ({ type: 'move', move, at }))));
  await page.clock.pauseAt(3_600_000);
  const after = async (ms: number, depth: number) => {
    await page.clock.runFor(ms);
    await expect(scrubber(page)).toHaveValue(String(depth));
  };
  await page.getByLabel('Speed').selectOption('4×');
  await button(page, 'Play').click();
  await after(200, 1);
  await button(page, 'Pause').click();
  await after(5000, 1);
  await page.getByLabel('Speed').selectOption('As played');
  await button(page, 'Play').click();
  await after(499, 1);
  await after(1, 2);
  await after(5499, 2);
  await after(1, 3);
  await expect(button(page, 'Play')).toBeVisible();
});

test('face-down cards show only on request', async ({ page }) => {
  const { columns, stock } = dealPosition(pasSeul, 1);
  await open(page, '[Game "pas-seul"] [Deal "1"] draw');
  const hidden = page.getByLabel(cardName(columns[0][0]));
  await expect(card(page, columns[0][2])).toBeVisible();
  await expect(hidden).toHaveCount(0);
  await page.getByLabel('Show face-down cards').check();
  await expect(hidden).toBeVisible();
  await expect(page.getByLabel(cardName(stock[0]))).toBeVisible();
  await expect(card(page, columns[0][0])).toHaveCount(0);
});

test('a list of 5,000 moves draws few rows, and follows the scrubber and the scroll bar', async ({ page }) => {
  await open(page, `${HEADERS} TH-2 6C-9 6H-4 ${'QD-3 QD-1 '.repeat(2498)} QD-3`);
  await expect(scrubber(page)).toHaveAttribute('max', '5000');
  await scrubber(page).fill('3210');
  await expect(page.locator('[aria-current]')).toContainText('3210');
  await expect(page.locator('[aria-current]')).toBeInViewport({ ratio: 1 });
  expect(await rows(page).count()).toBeLessThan(40);
  await page.locator('.list').evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await button(page, /^5000 /).click();
  await expect(scrubber(page)).toHaveValue('5000');
});

test('axe finds nothing, in either theme @long', async ({ page }) => {
  await open(page, RECORD);
  await button(page, /^Variation/).click();
  await expectAccessible(page);
});

test('arrow keys step the replay whose cards were clicked, and no other', async ({ page }) => {
  const replay = `<patience-board style="height:20rem" record='[Game "freecell"] [Deal "1"] 6S-c 9C-c'></patience-board>`;
  await embed(page, replay + replay);
  const [first, second] = [card(page, '6S').first(), card(page, '6S').last()];
  await card(page, 'JD').last().click();
  await page.keyboard.press('ArrowRight');
  await expect(second).toHaveAttribute('data-in', 'c1');
  await card(page, 'JD').first().click();
  await page.keyboard.press('ArrowLeft');
  await expect(second).toHaveAttribute('data-in', 'c1');
  await page.keyboard.press('ArrowRight');
  await expect(first).toHaveAttribute('data-in', 'c1');
});
