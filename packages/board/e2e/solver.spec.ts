// Hints and winnable deals, which come from the element's second script.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { dealPosition, somerset } from '@patience/rules';
import { solve } from '@patience/solver';
import { expect, test } from '@playwright/test';
import { SCRIPT, SOLVER_SCRIPT, button, embed } from './embed.js';

test.use({ reducedMotion: 'reduce' });

const GAME = '<patience-board id="board" deal="1" hints></patience-board>';

test('from another origin, under a strict policy, the solver is fetched once and only when asked', async ({ page }) => {
  const fetched: string[] = [];
  await page.route('https://cdn.example/**', (route) => {
    fetched.push(basename(route.request().url()));
    return route.fulfill({ path: fetched.at(-1) === 'patience-board.js' ? SCRIPT : SOLVER_SCRIPT });
  });
  const policy = `<meta http-equiv="content-security-policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src https://cdn.example">`;
  await embed(page, `<script src="https://cdn.example/v1/patience-board.js"></script>${GAME}${GAME}`, {}, policy);
  await button(page, 'Hint').last().waitFor();
  expect(fetched).toEqual(['patience-board.js']);
  for (const hint of await button(page, 'Hint').all()) await hint.click();
  await expect(page.getByRole('status')).toHaveText([/^Move Q♣ onto K/, /^Move Q♣ onto K/]);
  await expect(page.locator('[data-card="QC"] [data-mark="hint"]')).toHaveCount(2);
  expect(fetched).toEqual(['patience-board.js', 'patience-solver.js']);
});

test('on a page opened as a file, hints win a game, which is marked as assisted @long', async ({ page }, {
  outputDir,
}) => {
  mkdirSync(outputDir, { recursive: true });
  for (const script of [SCRIPT, SOLVER_SCRIPT]) copyFileSync(script, join(outputDir, basename(script)));
  const html = '<script src="patience-board.js"></script><patience-board id="board" game="somerset" deal="2">';
  writeFileSync(join(outputDir, 'page.html'), html);
  await page.goto(pathToFileURL(join(outputDir, 'page.html')).href);
  const endings = await page.evaluate(async () => {
    const heard: unknown[] = [];
    addEventListener('patience-end', ({ detail }) => heard.push(detail));
    while (board.status === 'playing') board.move((await board.hint())!.move!);
    await board.hint();
    return heard;
  });
  expect(endings).toMatchObject([{ status: 'won', assisted: true, deal: 2 }]);
});

test('a hint lights the cards that its reason names, until the next move', async ({ page }) => {
  await embed(page, '<patience-board id="board" game="somerset" deal="2"></patience-board>');
  const hint = await page.evaluate(() => board.hint());
  const lit = page.locator('[data-mark="lit"]');
  await expect(lit.first()).toBeVisible();
  await page.evaluate((move) => board.move(move), hint!.move!);
  await expect(lit).toHaveCount(0);
});

test('a hint that a move overtakes is dropped, and is no help', async ({ page }) => {
  await embed(page, GAME);
  const overtaken = () =>
    page.evaluate(async () => {
      const asking = board.hint();
      await Promise.resolve();
      board.move('draw');
      return [await asking, board.record!.includes('Assisted')];
    });
  // First while the script is fetched, and then while it thinks.
  expect([await overtaken(), await overtaken()]).toEqual(Array(2).fill([undefined, false]));
});

test('`winnable` passes over deals that cannot be won', async ({ page }) => {
  await page.addInitScript(() => (Math.random = () => 0));
  await embed(page, '<patience-board id="board" game="somerset" winnable></patience-board>');
  expect(solve(somerset, dealPosition(somerset, 1)).verdict).toBe('unwinnable');
  await expect(page.getByText('Somerset, deal 2')).toBeVisible();
  expect(await page.evaluate(() => board.newDeal(1).then(() => board.newDeal().then(() => board.deal)))).toBe(2);
});

test('a long search leaves the page running, and gives way to the next game', async ({ page }) => {
  await embed(page, GAME);
  const frames = await page.evaluate(async () => {
    await board.hint();
    Object.assign(board, { game: 'freecell', rules: 'cells=0', deal: 1, winnable: true });
    Math.random = () => 0;
    let searching = true;
    const search = board.newDeal().then(() => (searching = false));
    let count = 0;
    for (; searching && count < 3; count++) await new Promise(requestAnimationFrame);
    await Promise.all([board.newDeal(7), search]);
    return count;
  });
  expect([frames, await page.evaluate(() => board.deal)]).toEqual([3, 7]);
});

test('without the second script it says so, plays on, and tries again', async ({ page }) => {
  const files: Record<string, string | null> = { 'patience-solver.js': null };
  await embed(page, '<patience-board game="somerset" hints winnable></patience-board>', files);
  await expect(page.getByRole('status')).toHaveText(/may be impossible: patience-solver.js could not be loaded/);
  await button(page, 'Hint').click();
  await expect(page.getByRole('status')).toHaveText(/No hint can be given: patience-solver.js/);
  delete files['patience-solver.js'];
  await button(page, 'New deal').click();
  await expect(page.getByRole('status')).toBeEmpty();
});

test('a hint lies below the table at any size, and does not shift it', async ({ page }) => {
  await embed(page, '<patience-board id="board" game="spider" deal="1" hints></patience-board>');
  await button(page, 'Hint').waitFor();
  const table = page.getByRole('application');
  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => board.move('draw'));
    const before = await table.evaluate((element) => element.clientHeight);
    await button(page, 'Hint').click();
    await expect(page.getByRole('status')).toContainText('from column');
    const [felt, words] = [(await table.boundingBox())!, (await page.getByRole('status').boundingBox())!];
    expect(words.y).toBeGreaterThanOrEqual(felt.y + felt.height);
    expect(Math.round(felt.height)).toBe(before);
  }
});
