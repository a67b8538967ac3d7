// The score, the pause, and the card that a win ends with.
import { expect, type Page } from '@playwright/test';
import { newGame, scoresOf } from '@patience/engine';
import { finishingMoves, klondike, spider } from '@patience/rules';
import { audit } from './audit.js';
import { expectStatistics, exportOf, importText, inStore, sitAt } from './store.js';
import {
  PHONE,
  after,
  button,
  dealt,
  drag,
  figure,
  link,
  prefer,
  said,
  saved,
  sit,
  test,
  winningMoves,
} from './table.js';

test.use({ viewport: PHONE });

const timer = (page: Page) => page.getByRole('timer');
const result = (page: Page) => page.getByRole('region', { name: 'Result' });

for (const [scoring, scores] of [
  ['standard', ['0', '15']],
  ['vegas', ['−52', '−47']],
] as const) {
  test(`the ${scoring} score follows the moves through a reload and an undo`, async ({ page }) => {
    await prefer(page, { scoring, autoplay: false });
    await sit(page, '/play/klondike/?deal=1');
    await drag(page, 'AH-f');
    await expect(figure(page, 'Score')).toHaveText(scores[1]);
    await saved(page);
    await page.reload();
    await expect(figure(page, 'Score')).toHaveText(scores[1]);
    await button(page, 'Undo').click();
    await expect(figure(page, 'Score')).toHaveText(scores[0]);
    await sitAt(page, after(newGame(spider, 1), 'draw'));
    await expect(figure(page, 'Score')).toHaveText('499');
  });
}

test('a player who wants no score sees none', async ({ page }) => {
  await prefer(page, { scoring: 'none' });
  await sit(page, '/play/klondike/?deal=1');
  await expect(page.getByRole('term')).toHaveText(['Moves', 'Time']);
});

test('a pause hides the cards and stops the clock, through a reload and in a second tab @long', async ({
  page,
  context,
}) => {
  await context.clock.install();
  await sit(page, '/play/pas-seul/?deal=617');
  await drag(page, 'draw');
  await context.clock.fastForward('10:00');
  await button(page, 'Hint').click();
  await button(page, 'Play it').waitFor();
  const other = await context.newPage();
  await sit(other, page.url());

  await button(page, 'Pause').click();
  for (const tab of [page, other]) {
    await expect(button(tab, 'Resume')).toBeVisible();
    await expect(tab.locator('[data-card]')).toHaveCount(0);
    expect(await tab.locator('main').innerHTML()).not.toMatch(/\w of (clubs|diamonds|hearts|spades)|\w[♣♦♥♠]/);
  }
  await audit(page);
  for (const key of 'dzh') await page.keyboard.press(key);
  await context.clock.fastForward('30:00');
  await page.reload();
  await expect(button(page, 'Resume')).toBeFocused();
  await context.clock.fastForward('30:00');
  await expect(timer(page)).toHaveText(/^1[01]:/);

  await page.keyboard.press('Enter');
  for (const tab of [page, other]) await dealt(tab);
  await expect(page.locator('[data-pile]:focus, [data-card]:focus')).toHaveCount(1);
  await expect(figure(page, 'Moves')).toHaveText('1');
  await context.clock.fastForward('10:00');
  await expect(timer(page)).toHaveText(/^2[0-2]:/);

  await drag(page, '6D-f');
  await said(page).waitFor();
  await button(page, 'Pause').dblclick();
  await expect(button(page, 'Resume')).toBeVisible();
  await button(page, 'Menu').click();
  await button(page, 'Restart').click();
  await dealt(page);
});

test("an earlier release's games have their best score in the statistics", async ({ page }) => {
  const won = after(newGame(klondike, 2), ...winningMoves(klondike, 2));
  await importText(page, exportOf([won]));
  await page.getByText('Added 1 game.').waitFor();
  const [summary] = (await inStore(page, 'games', 'getAll')) as object[];
  await inStore(page, 'games', 'put', { ...summary, scores: undefined, finalScores: undefined });
  await inStore(page, 'results', 'clear');
  await expectStatistics(page, 'Klondike, draw 1', { 'Best score': scoresOf(won).standard });
});

test('a win lets its cards fly, and then shows its score and its records', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await prefer(page, { autoplay: false });
  const moves = winningMoves(klondike, 2);
  const slowly = after(newGame(klondike, 2), ...Array<'draw'>(24).fill('draw'), 'redeal', ...moves);
  const won = after(newGame(klondike, 2), ...moves);
  const nearly = after(newGame(klondike, 2), ...moves.slice(0, -1));
  expect(finishingMoves(klondike, nearly.point.position)).toHaveLength(1);
  await importText(page, exportOf([slowly, nearly]));
  await expect(page.getByRole('status')).toHaveText('Added 2 games.');
  await sit(page, '/play/klondike/?id=game-1');
  const tools = await page.context().newCDPSession(page);
  await tools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await button(page, 'Finish the game').click();
  await expect(result(page)).toHaveText('You won', { useInnerText: true });
  await page.mouse.click(20, 100);
  await expect(link(page, 'Next deal')).toBeVisible();
  await expect(figure(result(page), 'Score')).toHaveText(String(scoresOf(won).standard));
  await expect(result(page)).toContainText(/Your fewest moves yet.\s*2 wins in a row./);
});
