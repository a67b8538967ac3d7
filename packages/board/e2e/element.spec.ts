import { readFileSync } from 'node:fs';
import { buildTree, formatLink, readGame } from '@patience/replay';
import { DECK, somerset } from '@patience/rules';
import { expect, test } from '@playwright/test';
import { SCRIPT, SOLVER_SCRIPT, attribute, button, embed } from './embed.js';
import { card, expectAccessible } from './table.js';

test.use({ reducedMotion: 'reduce' });

test('one script tag puts a playable game on a page', async ({ page }) => {
  await embed(page, '<patience-board game="Somerset" deal="2"></patience-board>');
  await card(page, 'JS').click();
  await expect(card(page, 'JS')).toHaveAttribute('data-in', '1');
  await card(page, '3H').dragTo(card(page, 'JS'));
  await expect(page.getByRole('status')).toHaveText('3♥ needs a black 4; column 1 ends in J♠');
  await button(page, 'Undo').click();
  await expect(card(page, 'JS')).toHaveAttribute('data-in', '2');
  await expect(page.getByRole('status')).toBeEmpty();
  await expectAccessible(page);

  await page.locator('patience-board').evaluate((board) => board.setAttribute('game', 'pas-seul'));
  await expect(button(page, 'Draw from the stock, 34 cards')).toBeVisible();
});

test('the scripts are ASCII, so they read the same in any encoding that a page may have', () => {
  for (const script of [SCRIPT, SOLVER_SCRIPT])
    expect(readFileSync(script, 'utf8').match(/.{0,20}\P{ASCII}/gu)).toBeNull();
});

test('a record with `play` is won by keyboard, and the page hears of it @long', async ({ page }) => {
  const cards = DECK.toReversed();
  const columns = somerset.columns.map((height) => cards.splice(0, height).join(' ')).join(' / ');
  await embed(
    page,
    `<patience-board play record="${attribute(`[Game "somerset"] [Columns "${columns}"]`)}"></patience-board>
    <script>addEventListener('patience-change', ({ detail }) => (document.title = detail.status))</script>`,
  );
  await card(page, 'AC').focus();
  for (const height of somerset.columns.toReversed()) {
    for (let i = 0; i < height; i++) await page.keyboard.press('Enter');
    await page.keyboard.press('ArrowLeft');
  }
  await expect(page.getByRole('status')).toHaveText('You won!');
  await expect(page).toHaveTitle('won');
});

test('a record from a file, or a share link, is replayed, beside a game that it leaves alone', async ({ page }) => {
  const record = '[Game "somerset"] [Deal "2"] JS-1 TH-1';
  const link = formatLink(buildTree(readGame(record)));
  await embed(
    page,
    `<patience-board src="game.patience" at="1"></patience-board><patience-board record="/replay/#${link}" at="1"></patience-board>
    <patience-board game="somerset" deal="2"></patience-board>`,
    { 'game.patience': record },
  );
  await expect(card(page, 'JS')).toHaveCount(3);
  await expect(card(page, 'JS').nth(1)).toHaveAttribute('data-in', '1');
  await button(page, 'Forward').first().click();
  await expect(card(page, 'TH').first()).toHaveAttribute('data-in', '1');
  await expect(card(page, 'TH').last()).toHaveAttribute('data-in', '9');
});

test('loosened rules under a built-in name are shown as a custom game', async ({ page }) => {
  const definition = JSON.stringify(JSON.stringify({ ...somerset, build: 'any-suit' }));
  const markup = '<patience-board src="game"></patience-board><patience-board src="game" play></patience-board>';
  await embed(page, markup, { game: `[Game "somerset"] [Deal "1"] [Definition ${definition}]` });
  await expect(page.getByText('Somerset (custom), deal 1')).toHaveCount(2);
});

test('changes to a replay reach the page, and are said to be unsaved unless the page stores them', async ({ page }) => {
  await embed(page, `<patience-board record='[Game "somerset"] [Deal "2"] JS-1'></patience-board>`);
  await card(page, '7C').click();
  await expect(page.getByText('Your changes last until you leave this page')).toBeVisible();
  await page.evaluate(() =>
    addEventListener('patience-edit', (event) => {
      document.title = (event as CustomEvent).detail.record;
      event.preventDefault();
    }),
  );
  await page.getByLabel('Comment').fill('Better');
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle(/JS-1 \(7C-7 \{Better\}\)$/);
  await expect(page.getByText('Your changes last')).toHaveCount(0);
});

test('bad attributes give their cause', async ({ page }) => {
  await embed(
    page,
    `<patience-board game="chess"></patience-board><patience-board src="gone.patience"></patience-board>
    <patience-board record='[Game "somerset"] [Deal "2"] JS-3'></patience-board><patience-board src="old"></patience-board>`,
    { old: Buffer.from('[Game "somerset"] [Deal "2"] {café}', 'latin1') },
  );
  await expect(page.getByRole('alert')).toHaveText([
    /no game "chess"/,
    /status 404/,
    /line 1, column 30: .*J♠ needs/,
    /not UTF-8/,
  ]);
});
