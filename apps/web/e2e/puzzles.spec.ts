import { newGame, pasSeul, klondike } from '@patience/engine';
import { dailyPuzzle, loadPuzzles } from '@patience/solver/puzzles';
import { expect, type Page } from '@playwright/test';
import { audit } from './audit.js';
import { PHONE, after, button, drag, expectShown, link, sit, test } from './table.js';

const panel = (page: Page) => page.getByRole('region', { name: 'Puzzle' });

async function open(page: Page, address: string) {
  await page.goto(address);
  await expect(panel(page)).toContainText('Your move');
}

test.use({ viewport: PHONE });

test('a wrong move gets its reason, a right one solves the puzzle, and the result is kept @long', async ({ page }) => {
  const { position, tempting, answers } = (await loadPuzzles(pasSeul))[1];
  await open(page, '/puzzles/pas-seul/?n=2');
  await drag(page, tempting);
  await expect(panel(page)).toContainText(/loses\.\s*\S+ can now never/);
  await audit(page);
  await button(page, 'Try again').click();
  await expectShown(page, newGame(pasSeul, position));
  await drag(page, answers[0]);
  await expect(panel(page)).toContainText(/Solved!.*The trap was.*After it/s);

  await button(page, 'Play it out').click();
  await page.waitForURL(/\/play\/pas-seul\//);
  await expectShown(page, after(newGame(pasSeul, position), answers[0]));

  await page.goto('/puzzles/');
  const game = page.getByRole('region', { name: 'Pas Seul' });
  await game.getByText('All 200 puzzles').click();
  await expect(game.getByRole('link', { name: '2', exact: true })).toHaveAttribute('title', 'Solved');
  await audit(page);
});

test('after a waiting move the puzzle goes on, and the answer can be stepped through @long', async ({ page }) => {
  const { position } = (await loadPuzzles(klondike))[0];
  await open(page, '/puzzles/klondike/');
  await expect(page).toHaveURL(/\?n=1$/);
  await page.keyboard.press('d');
  await expect(panel(page)).toContainText('Right so far');
  await drag(page, 'KD-1');
  await expect(panel(page)).toContainText('K♦ to column 1 loses');
  await button(page, 'Show the answer').click();
  await expect(panel(page)).toContainText(/keeps the win.*Step 1 of/s);
  await expectShown(page, newGame(klondike, position));
  await button(page, 'Previous step').click();
  await drag(page, 'KC-1');
  await link(page, 'Next puzzle').click();
  await expect(panel(page)).toContainText('Your move');
  await expect(page).not.toHaveURL(/\?n=1$/);

  await page.goto('/puzzles/klondike/?n=201');
  await expect(page.getByText('Klondike has puzzles 1 to 200.')).toBeVisible();
});

test('a mistake that a review finds comes back as a puzzle @long', async ({ page }) => {
  await sit(page, '/play/somerset/?deal=2');
  await drag(page, 'TH-2', '7C-7', '7D-4', '6C-4', '5S-3');
  await button(page, 'Menu').click();
  await page
    .getByRole('dialog')
    .getByRole('link', { name: /review/i })
    .click();
  await expect.poll(() => page.evaluate(() => localStorage['patience.1.mistakes'])).toContain('5S-3');

  await page.goto('/puzzles/');
  await link(page, 'Solve Somerset, deal 2, move 5').click();
  await expect(panel(page)).toContainText('Your move');
  await drag(page, '5S-3');
  await expect(panel(page)).toContainText(/loses\.\s*\S+ can now never/);
  await expect(page.locator('[data-card]:has([data-mark="lit"])').first()).toBeVisible();

  await link(page, 'Puzzles').click();
  await expect(page.getByRole('listitem')).toContainText('not solved yet');
  await audit(page);
  await button(page, 'Remove Somerset, deal 2, move 5').click();
  await page.reload();
  await expect(page.getByText('comes back here as a puzzle')).toBeVisible();
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the puzzle of the day is judged after one visit to the home page @long', async ({ page, context }) => {
    await page.clock.setFixedTime('2027-01-03T12:00');
    const { rules, number } = dailyPuzzle('2027-01-03');
    await page.goto('/');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await link(page, 'Puzzles').click();
    await link(page, 'Solve it').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${rules.title} puzzle ${number}`);
    await drag(page, (await loadPuzzles(rules))[number - 1].tempting);
    await expect(panel(page)).toContainText('can now never');
  });
});
