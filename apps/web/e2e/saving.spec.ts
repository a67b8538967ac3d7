import { expect } from '@playwright/test';
import { newGame } from '@patience/engine';
import { readGame } from '@patience/replay';
import { pasSeul } from '@patience/rules';
import { deleteRow, downloaded, expectStatistics, exportOf, fillStore, fixture, importText } from './store.js';
import { inStore, rows, setHidden, sitAt, storedGame } from './store.js';
import { after, button, dealt, drag, expectShown, figure, idOf, link, prefer } from './table.js';
import { said, saved, sit, test } from './table.js';

const ADDRESS = '/play/pas-seul?deal=617';
const drawn = (count: number) => after(newGame(pasSeul, 617), ...Array<'draw'>(count).fill('draw'));

test.beforeEach(({ page }) => prefer(page, { autoplay: false }));

test('a reload, another deal and a closed tab all keep the game with its history @long', async ({ page, context }) => {
  await sit(page, ADDRESS);
  await drag(page, 'draw', 'draw', 'draw');
  await page.keyboard.press('z');
  await page.reload();
  await expectShown(page, drawn(2));
  await sit(page, '/play/pas-seul?deal=618');
  await page.close();

  const next = await context.newPage();
  await next.goto('/');
  await link(next, 'Continue Pas Seul').click();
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

// A running clock is saved each second, and that would pass the news on by chance.
test.describe('with the clock stopped', () => {
  test.beforeEach(({ context }) => context.addInitScript(() => (performance.now = () => 0)));

  test('a second tab follows a move that the first had no time to store @long', async ({ page, context }) => {
    await sit(page, ADDRESS);
    await saved(page);
    const other = await context.newPage();
    await sit(other, ADDRESS);
    await fillStore(page, true);
    await drag(page, 'draw');
    await page.reload();
    await expectShown(page, drawn(1));
    await expectShown(other, drawn(1));

    await fillStore(page, true);
    await drag(page, 'draw');
    await page.goto('about:blank');
    await expectShown(other, drawn(2));
  });

  test('a table follows an import that takes its game further @long', async ({ page, context }) => {
    await sitAt(page, drawn(1));
    await importText(await context.newPage(), exportOf([drawn(2)]));
    await expectShown(page, drawn(2));
  });
});

test('two tabs that play on from one position both keep their games, as one attempt @long', async ({
  page,
  context,
}) => {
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

  await button(page, 'New deal').click();
  await button(page, 'Give up and deal').click();
  await page.goto('/history/');
  await expect(rows(page)).toHaveText([/copy/, /^(?!.*copy)/s]);
  await expectStatistics(page, 'Pas Seul', { Played: 1 });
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

test('with the store full, History lists the games that Export writes, after a reload too @long', async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
  });
  await sit(page, ADDRESS);
  await drag(page, 'draw');
  await page.reload();
  await expectShown(page, drawn(1));
  await expect(said(page)).toContainText('Not saved');
  await drag(page, 'draw');
  await page.goto('/history/');
  await expect(rows(page)).toHaveText([/Deal 617.*not saved · 2 moves/s]);
  await downloaded(page, 'Export');
  await expect(page.getByRole('status')).toHaveText('Exported 1 game.');

  await deleteRow(page, 0);
  await expect(page.getByText('No games yet')).toBeVisible();
  await page.reload();
  await expect(page.getByText('No games yet')).toBeVisible();
});

for (const heard of [true, false]) {
  test(`a deleted game stays deleted in a tab that ${heard ? 'hears' : 'misses'} the news`, async ({
    page,
    context,
  }) => {
    if (!heard) await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
    await sit(page, ADDRESS);
    await drag(page, 'draw');
    await saved(page);
    const history = await context.newPage();
    await history.goto('/history/');
    await fillStore(page, true);
    await drag(page, 'draw');
    await setHidden(page, true);
    await deleteRow(history, 0);
    await expect(history.getByRole('heading', { name: 'History' })).toBeFocused();

    await setHidden(page, true);
    await history.reload();
    await expect(history.getByText('No games yet')).toBeVisible();
    await fillStore(page, false);
    await setHidden(page, false);
    await drag(page, 'draw');
    await expect(said(page)).toContainText('this game was deleted');
    await setHidden(page, true);
    await history.reload();
    await expect(history.getByText('No games yet')).toBeVisible();

    await button(page, 'Save it again').click();
    await saved(page);
    expect((await storedGame(page)).point.depth).toBe(3);
  });
}

test('a hidden page leaves what it could not save for another to store, once', async ({ page, context }) => {
  await sit(page, ADDRESS);
  await drag(page, 'draw');
  await saved(page);
  await fillStore(page, true);
  await drag(page, 'draw');
  await setHidden(page, true);
  const other = await context.newPage();
  await other.goto('/history/');
  await expect(rows(other)).toHaveText([/Unfinished · 2 moves/]);

  await fillStore(page, false);
  await drag(page, 'draw');
  await saved(page);
  await other.reload();
  await expect(rows(other)).toHaveText([/Unfinished · 3 moves/]);
});

test('a connection that the browser has closed is opened again', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      addEventListener('close-connections', () => this.close());
      return transaction.apply(this, args);
    };
  });
  const closeConnections = () => page.evaluate(() => dispatchEvent(new Event('close-connections')));
  await sit(page, ADDRESS);
  await saved(page);
  await closeConnections();
  await drag(page, 'draw');
  await saved(page);
  await expect(said(page)).toBeHidden();
  await link(page, 'Home').click();
  await link(page, 'Continue Pas Seul').waitFor();
  await closeConnections();
  await link(page, 'History').click();
  await expect(rows(page)).toHaveText([/Unfinished · 1 move/]);
});

test('the first game asks for persistent storage, and History warns until it is granted', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (sessionStorage.asked = true);
    navigator.storage.persisted = async () => 'granted' in sessionStorage;
  });
  const notice = page.getByRole('complementary', { name: 'Keeping your games' });
  await sit(page, ADDRESS);
  await drag(page, 'draw');
  expect(await page.evaluate(() => sessionStorage.asked)).toBe('true');
  await page.goto('/history/');
  await expect(notice).toContainText(/may delete your games.*Export.*install/s);
  await page.evaluate(() => {
    const prompt = async () => (sessionStorage.granted = true);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install').click();
  await page.reload();
  await expect(rows(page)).toHaveCount(1);
  await expect(notice).toBeHidden();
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
    await expect(rows(page)).toHaveText([/not saved/]);
    expect(await downloaded(page, 'Export')).toContain('"draw"');
  });
});

test('a damaged game hides no other, and is deleted only when the player asks', async ({ page }) => {
  await importText(page, exportOf([drawn(1), drawn(2), drawn(3)]));
  await expect(rows(page)).toHaveCount(3);
  await inStore(page, 'games', 'put', { id: 'game-0', updated: 'yesterday' });
  await inStore(page, 'events', 'put', [{ type: 'nonsense' }], ['game-1', 0]);
  await page.reload();
  await expect(rows(page).last()).toContainText('Damaged');
  await sit(page, '/play/pas-seul/?deal=618&id=game-1');
  await expect(said(page)).toContainText('Your saved game is damaged');

  await page.goto('/history/');
  await expect(rows(page)).toHaveText([/Unfinished/, /Damaged/]);
  expect(await downloaded(page, 'Export')).toMatch(/game-2.*game-1.*nonsense.*game-0/s);
  const damaged = page.getByRole('list', { name: 'Damaged games' });
  await damaged.getByRole('button').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(damaged).toBeHidden();
  await expect(rows(page)).toHaveCount(2);
});

test("the first release's export opens, and exports and imports again without doubles", async ({ page }) => {
  await importText(page, fixture('export-1.jsonl'));
  await expect(page.getByRole('status')).toHaveText('Added 3 games. Kept your settings; the file’s differ.');
  await expect(rows(page)).toHaveText([/Pas Seul.*Unfinished/s, /Pas Seul.*Resigned/s, /Somerset.*Won.*assisted/s]);
  await importText(page, await downloaded(page, 'Export'));
  await expect(page.getByRole('status')).toHaveText('Added 0 games. 3 already here.');
  await link(page, 'Statistics').click();
  await expect(figure(page, 'Win rate')).toHaveText(['0%', '100%']);

  await importText(page, '[Game "somerset"]');
  await expect(page.getByRole('status')).toContainText('This is not a Patience export');
});
