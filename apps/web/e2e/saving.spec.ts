import { expect, type Page } from '@playwright/test';
import { newGame } from '@patience/engine';
import { readGame } from '@patience/replay';
import { pasSeul } from '@patience/rules';
import { readFileSync } from 'node:fs';
import { exportOf, fillStore, importText, inStore, storedGame } from './store.js';
import { after, button, dealt, drag, expectShown, figure, idOf, link, prefer } from './table.js';
import { said, saved, sit, test } from './table.js';

const ADDRESS = '/play/pas-seul?deal=617';
const drawn = (count: number) => after(newGame(pasSeul, 617), ...Array<'draw'>(count).fill('draw'));
const rows = (page: Page) => page.getByRole('list', { name: 'Games', exact: true }).getByRole('listitem');

async function downloaded(page: Page, label: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return readFileSync(await file.path(), 'utf8');
}

test.beforeEach(({ page }) => prefer(page, { autoplay: false }));

test('a reload, another deal and a closed tab all keep the game with its history', async ({ page, context }) => {
  await sit(page, ADDRESS);
  await drag(page, 'draw', 'draw', 'draw');
  await page.keyboard.press('z');
  await page.reload();
  await expectShown(page, drawn(2));
  await sit(page, '/play/pas-seul?deal=618');
  await page.close();

  const next = await context.newPage();
  await next.goto('/');
  await link(next, 'Continue Pas Seul · Deal 617').click();
  await button(next, 'Redo').click();
  await expectShown(next, drawn(3));
  await sit(next, ADDRESS);
  await expectShown(next, drawn(3));
  await sit(next, '/play/pas-seul');
  await expectShown(next, drawn(3));
});

test('a second tab follows the first', async ({ page, context }) => {
  await sit(page, ADDRESS);
  await saved(page);
  const other = await context.newPage();
  await sit(other, ADDRESS);
  await drag(page, 'draw');
  await expectShown(other, drawn(1));
  await drag(other, 'draw');
  await expectShown(page, drawn(2));
  expect(idOf(other)).toBe(idOf(page));
});

test('two tabs that play on from one position both keep their games, as one attempt', async ({ page, context }) => {
  // Like a frozen tab, neither hears of the other's moves.
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await sit(page, ADDRESS);
  await saved(page);
  const other = await context.newPage();
  await sit(other, page.url());
  await drag(page, 'draw', 'draw');
  await saved(page);
  await drag(other, 'draw');
  await other.waitForURL(() => idOf(other) !== idOf(page));
  await saved(other);
  await Promise.all([page.reload(), other.reload()]);
  await expectShown(page, drawn(2));
  await expectShown(other, drawn(1));

  await sit(page, '/play/pas-seul?deal=618');
  await drag(page, 'draw');
  await page.goto('/statistics/');
  await expect(figure(page, 'Played').first()).toHaveText('1');
});

test('a full store gives a notice while play goes on, and catches up when there is room', async ({ page }) => {
  await sit(page, ADDRESS);
  await saved(page);
  await fillStore(page, true);
  const table = await page.getByRole('application').boundingBox();
  await drag(page, 'draw', 'draw');
  await expect(said(page)).toContainText('Not saved: this browser’s storage is full');
  expect(await page.getByRole('application').boundingBox()).toEqual(table);
  await expectShown(page, drawn(2));
  expect(readGame(await downloaded(page, 'Download')).point.position).toEqual(drawn(2).point.position);
  expect((await storedGame(page)).point.depth).toBe(0);

  await fillStore(page, false);
  await button(page, 'Retry').click();
  await expect(said(page)).toBeHidden();
  expect((await storedGame(page)).point.depth).toBe(2);

  await fillStore(page, true);
  await drag(page, 'draw');
  await page.reload();
  await expectShown(page, drawn(3));
});

test("the browser's own quota gives the same notice", async ({ page, baseURL }) => {
  await page.goto('/icon.svg');
  const tools = await page.context().newCDPSession(page);
  await tools.send('Storage.overrideQuotaForOrigin', { origin: baseURL!, quotaSize: 1 });
  await sit(page, ADDRESS);
  await drag(page, 'draw');
  await expect(said(page)).toContainText('Not saved');
  await expectShown(page, drawn(1));
});

test.describe('with no storage at all', () => {
  test.use({ firstVisit: true });

  test('the game is played and the pages say why they are empty', async ({ page }) => {
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException('Access is denied.', 'SecurityError');
      };
      for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get });
    });
    await page.goto('/');
    await link(page, 'Play Pas Seul').click();
    await dealt(page);
    await drag(page, 'draw');
    await expect(said(page)).toContainText('storage is unavailable');
    await expect(figure(page, 'Moves')).not.toHaveText('0');
    await button(page, 'Menu').click();
    await link(page, 'History').click();
    await expect(said(page)).toContainText('games cannot be saved or listed');
  });
});

test('a damaged game hides no other, and is deleted only when the player asks', async ({ page }) => {
  await importText(page, exportOf([drawn(1), drawn(2), drawn(3)]));
  await expect(rows(page)).toHaveCount(3);
  await inStore(page, 'games', 'put', { id: 'game-0', updated: 'yesterday' });
  await inStore(page, 'events', 'put', [{ type: 'nonsense' }], ['game-1', 0]);
  await sit(page, '/play/pas-seul/?deal=618&id=game-1');
  await expect(said(page)).toContainText('Your saved game is damaged');

  await page.goto('/history/');
  await expect(rows(page)).toHaveCount(2);
  expect(await downloaded(page, 'Export')).toMatch(/game-2.*game-1.*nonsense.*game-0/s);
  const damaged = page.getByRole('list', { name: 'Damaged games' });
  await damaged.getByRole('button').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(damaged).toBeHidden();
  await expect(rows(page)).toHaveCount(2);
});

test("the first release's export opens, and exports and imports again without doubles", async ({ page }) => {
  await importText(page, readFileSync(new URL('../fixtures/export-1.jsonl', import.meta.url), 'utf8'));
  await expect(page.getByRole('status')).toHaveText('Added 3 games.');
  await expect(rows(page)).toHaveText([/Pas Seul.*Unfinished/s, /Pas Seul.*Resigned/s, /Somerset.*Won.*assisted/s]);
  await importText(page, await downloaded(page, 'Export'));
  await expect(page.getByRole('status')).toHaveText('Added 0 games. 3 already here.');
  await link(page, 'Statistics').click();
  await expect(figure(page, 'Win rate')).toHaveText(['0%', '100%']);

  await importText(page, '[Game "somerset"]');
  await expect(page.getByRole('status')).toContainText('This is not a Patience export');
});
