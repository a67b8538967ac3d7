import { expect, type Page } from '@playwright/test';
import { lineOf, newGame, statusOf } from '@patience/engine';
import { pasSeul, somerset, viewOf } from '@patience/rules';
import { isDeadEnd, solve } from '@patience/solver';
import { wander } from './positions.js';
import { sitAt, storedGame } from './store.js';
import { after, button, dealt, drag, expectShown, figure, prefer, said, saved, sit, test } from './table.js';

const hints = (page: Page) => page.locator('[role="alert"] button');

test('following hints wins Somerset without going in circles, and the win is marked as assisted @long', async ({
  page,
}) => {
  await sit(page, '/play/somerset?deal=2');
  await button(page, 'Hint').click();
  await expect(said(page)).toContainText(/^(Move|Send) \S+ (onto|to|home)/);
  while ((await page.locator('[data-status]').getAttribute('data-status')) === 'playing') {
    await page.waitForFunction(() => document.querySelector('[role="alert"] button'));
    await page.keyboard.press('h');
    await page.keyboard.press('h');
  }
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(/You won.*assisted/s);
  await saved(page);
  const positions = lineOf(await storedGame(page)).map(({ position }) => JSON.stringify(position));
  expect(new Set(positions).size).toBe(positions.length);
});

test('in a lost position the hint and the light say so, the game goes on, and there is a way back @long', async ({
  page,
}) => {
  const lost = wander(somerset, 2, (game) => {
    const { position } = game.point;
    if (statusOf(game) !== 'playing' || isDeadEnd(somerset, viewOf(position))) return false;
    return solve(somerset, position, { nodes: 2000, shorten: false }).verdict === 'unwinnable';
  });
  await sitAt(page, lost);
  await expect(figure(page, 'Winnable')).toBeHidden();
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await page.getByLabel('“Still winnable?” light').check();
  await button(page, 'Close').click();
  await expect(figure(page, 'Winnable')).toHaveText('No');
  await expect(page.getByText('Deal 2 · assisted')).toBeVisible();

  await button(page, 'Hint').click();
  await expect(hints(page)).toHaveText('Back to last winnable');
  await expect(page.getByRole('region', { name: 'Result' })).toBeHidden();
  await hints(page).click();
  await expect(figure(page, 'Winnable')).toHaveText('Yes');
  await button(page, 'Redo').click();
  await expect(figure(page, 'Winnable')).toHaveText('No');
});

test('going back names the move that lost, and hints pass over it, even after a reload @long', async ({ page }) => {
  await sit(page, '/play/pas-seul?deal=1');
  const back = button(page, 'Back to last winnable');
  const askForHint = async () => {
    await page.keyboard.press('h');
    await button(page, 'Play it').or(back).first().waitFor();
  };
  for (await askForHint(); !(await back.isVisible()); await askForHint()) await page.keyboard.press('h');
  await back.click();
  await expect(said(page)).toContainText(
    /^Went back \d+ moves: move \d+, .+, lost the game\. From here the game can be won/,
  );
  const blamed = new RegExp((await said(page).innerText()).split(', ')[1], 'i');
  await saved(page);
  await page.reload();
  await dealt(page);
  await askForHint();
  await expect(button(page, 'Play it')).toBeVisible();
  await expect(said(page)).not.toContainText(blamed);
});

test("the light in one tab leaves another tab's game unassisted @long", async ({ page, context }) => {
  const openSettings = async (tab: Page) => {
    await button(tab, 'Menu').click();
    await button(tab, 'Settings').click();
  };
  await sitAt(page, after(newGame(pasSeul, 617), 'draw'));
  const other = await context.newPage();
  await sit(other, '/play/somerset?deal=2');
  await openSettings(other);
  await other.getByLabel('“Still winnable?” light').check();
  await other.getByLabel('Show the timer').uncheck();
  await expect(other.getByText('assisted').first()).toBeVisible();

  await expect(page.getByRole('timer')).toBeHidden();
  await expect(figure(page, 'Winnable')).toBeHidden();
  await openSettings(page);
  await page.getByLabel('Four-colour deck').check();
  expect((await storedGame(page)).assisted).toBe(false);
  await other.reload();
  await expect(figure(other, 'Winnable')).toHaveText('Yes');
});

test('a hint that comes after the position has changed is never shown', async ({ page }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/workers/**', (route) => held.then(() => route.continue()).catch(() => {}));
  await prefer(page, { autoplay: false });
  await sit(page, '/play/pas-seul?deal=100059');
  await button(page, 'Hint').click();
  await expect(said(page)).toHaveText('Thinking…');
  await drag(page, 'draw');
  release();
  await button(page, 'Menu').click();
  await button(page, 'Grade this deal').click();
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(
    /Graded \w+\. It can be won with every card known/,
  );
  await expect(hints(page)).toHaveCount(0);
  expect((await storedGame(page)).assisted).toBe(false);
});

test('a worker that is killed in a search is replaced, and the hint still comes @long', async ({ page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (question) {
      post.call(this, question);
      if (question.name !== 'hint') return;
      this.terminate();
      Worker.prototype.postMessage = post;
    };
  });
  await sit(page, '/play/somerset?deal=2');
  await button(page, 'Hint').click();
  await button(page, 'Play it').click();
  await expect(figure(page, 'Moves')).not.toHaveText('0');
});

test('a shared link opens the game in another browser @long', async ({ page, browser }) => {
  const game = after(newGame(pasSeul, 617), 'draw', 'draw');
  await sitAt(page, game);
  await button(page, 'Menu').click();
  await button(page, 'Share').click();
  const stranger = await browser.newPage();
  await stranger.goto(await page.getByLabel('Link').inputValue());
  await button(stranger, 'Last').click();
  await expectShown(stranger, game);
  await stranger.close();
});
