// The element with games that are written in code: the built-in ones, and a page's own.
import { readFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import { button, embed } from './embed.js';
import { card } from './table.js';

test.use({ reducedMotion: 'reduce' });

const ACES_UP = readFileSync(new URL('../../../examples/games/aces-up.js', import.meta.url), 'utf8');
const RECORD = '[Game "aces-up"] [Deal "1"] 2D-f';

/** Embeds an element whose errors are noted, and then hands it Aces Up with some of its functions replaced. */
async function embedAcesUp(page: Page, attributes: string, changes: string = '') {
  const script = `addEventListener('patience-error', ({ detail }) => reported.push(detail.message));
    var reported = [], broken = false;
    ${ACES_UP.replace('export default', 'const acesUp =')}
    const breaking = (name) => (...args) => { if (broken === name) throw new Error('oops'); return acesUp[name]?.(...args); };
    var game = { ...acesUp, ${changes} };`;
  const markup = `<script>${script}</script><patience-board id="board" ${attributes}></patience-board>`;
  await embed(page, markup, { game: RECORD });
}

const handOver = (page: Page) => page.evaluate('board.game = game');
const errors = (page: Page) => page.evaluate(() => window.reported.splice(0));

test('a built-in game takes its house rules, is hinted, and replays from its record', async ({ page }) => {
  await embed(page, '<patience-board id="board" game="spider" rules="suits=2" deal="1" hints></patience-board>');
  await button(page, 'Hint').click();
  await expect(page.getByRole('status')).toHaveText(/^Move \w+[♠♥] from column \d+ to \d+/);
  await page.locator('[data-card]:has([data-mark=hint])').click();
  await page.evaluate(() => {
    const { record } = board;
    Object.assign(board, { record: `${record} draw`, at: 1 });
  });
  await expect(page.locator('[data-mark=last]')).toHaveCount(1);
  await expect(button(page, /^1 \w+ of (spades|hearts) from column \d+ to column \d+/)).toBeVisible();
  await expect(button(page, /^2 deal a row/)).toBeVisible();
  await page.getByLabel('Show face-down cards').check();
  await expect(page.getByText(/^Stock, next card first:( \w+[♠♥]){50}$/)).toBeVisible();
});

test("a page's own game is dealt to be winnable, and hinted @long", async ({ page }) => {
  await embedAcesUp(page, 'hints');
  await page.evaluate('Math.random = () => 0; Object.assign(board, { game, winnable: true }); 0');
  await expect(page.getByText(/^Aces Up, deal \d+$/)).toBeVisible();
  const move = await page.evaluate(async () => (await board.hint())!.move!);
  expect(await page.evaluate((move) => board.move(move), move)).toBeUndefined();
  expect(await errors(page)).toEqual([]);
});

test('a pile that a game renames is captioned with its name', async ({ page }) => {
  await embedAcesUp(page, 'deal="1"', "layout: () => [{ id: 'c', name: 'reserve' }, ...acesUp.layout()]");
  await handOver(page);
  await expect(page.locator('[data-pile="c"] [data-caption]')).toHaveAttribute('data-caption', 'reserve');
});

test('a record opens only once the page has handed over the game that it names', async ({ page }) => {
  for (const source of [`record='${RECORD}'`, 'src="game"']) {
    await embedAcesUp(page, `play ${source}`);
    await expect(page.getByRole('alert')).toContainText('aces-up');
    await handOver(page);
    await expect(card(page, '2D')).toHaveAttribute('data-in', 'f');
  }
});

test('whichever of its functions throws, the page or the player is told, and the game is kept', async ({ page }) => {
  const names = ['play', 'moves', 'whyNot', 'rateMove', 'deal'];
  await embedAcesUp(page, 'deal="1"', names.map((name) => `${name}: breaking('${name}')`).join());
  await handOver(page);
  await card(page, '2D').waitFor();
  await errors(page);
  const record = await page.evaluate(() => board.record);
  const whileBroken = (name: string, action: string) => page.evaluate(`broken = '${name}'; ${action}`);
  for (const [name, move] of Object.entries({ play: '2D-f', moves: '2D-f', whyNot: 'JD-3' })) {
    expect(await whileBroken(name, `board.move('${move}')`)).toMatchObject({ code: 'broken-rules' });
  }
  await whileBroken('rateMove', '');
  await card(page, '2D').click();
  await expect.poll(() => errors(page)).toEqual([expect.stringContaining('rateMove threw Error: oops')]);
  await whileBroken('deal', 'board.newDeal(2)');
  await expect.poll(() => errors(page)).toEqual([expect.stringContaining('deal threw Error: oops')]);
  expect(await whileBroken('', 'board.record')).toBe(record);
  expect(await page.evaluate(() => board.move('2D-f'))).toBeUndefined();
});
