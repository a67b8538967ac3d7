// Sheets and the browser's Back, the stock under a thumb, looks, sounds and the first game's lesson.
import { expect, type Page } from '@playwright/test';
import { audit } from './audit.js';
import { downloaded, importText } from './store.js';
import { PHONE, button, card, dealt, drag, figure, link, pile, prefer, said, saved, sit, test } from './table.js';

test.use({ viewport: PHONE });

const sheet = (page: Page) => page.getByRole('dialog');
const boxOf = async (page: Page, id: string) => (await pile(page, id).boundingBox())!;

async function openSettings(page: Page) {
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await page.getByRole('dialog', { name: 'Settings' }).waitFor();
}

test('Back closes a sheet, and a sheet leaves no step behind however it ends @long', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Settings').click();
  await sheet(page).waitFor();
  await page.goBack();
  await expect(sheet(page)).toBeHidden();
  await link(page, 'Play Somerset').click();
  await dealt(page);
  const table = page.url();

  await openSettings(page);
  await page.goBack();
  await expect(sheet(page)).toBeHidden();
  await button(page, 'Menu').click();
  await button(page, 'Close').click();
  await button(page, 'Menu').click();
  await link(page, 'History').click();
  await page.getByRole('heading', { name: 'History' }).waitFor();
  await page.goBack();
  await dealt(page);
  await button(page, 'Menu').click();
  await button(page, 'Deal options').click();
  await button(page, 'Deal').click();
  await page.waitForURL((url) => url.searchParams.has('id') && url.href !== table);
  await page.goBack();
  await expect(page).toHaveURL(table);
  await button(page, 'Menu').click();
  await button(page, 'Close').click();
  await expect(sheet(page)).toBeHidden();
  await page.goBack();
  await link(page, 'All 18 games').waitFor();

  await link(page, 'Play Pas Seul').click();
  await dealt(page);
  await saved(page);
  await openSettings(page);
  await page.reload();
  await dealt(page);
  await page.goBack();
  await link(page, 'All 18 games').waitFor();
});

test('the stock lies under the thumb of either hand, clear of messages, or at the top', async ({ page }) => {
  await sit(page, '/play/klondike/?deal=1');
  const stock = await boxOf(page, 'stock');
  expect([stock.x > 0.8 * PHONE.width, stock.y > 0.7 * PHONE.height]).toEqual([true, true]);
  await button(page, 'Hint').click();
  await button(page, 'Play it').waitFor();
  const message = (await said(page).locator('..').boundingBox())!;
  expect(message.y + message.height).toBeLessThan(stock.y);
  await openSettings(page);
  await page.getByRole('switch', { name: 'Left-handed' }).check();
  await button(page, 'Close').click();
  expect((await boxOf(page, 'stock')).x).toBeLessThan(10);
  await drag(page, 'draw');
  await expect(page.locator('[data-card][data-in=waste]')).toHaveCount(1);
  await openSettings(page);
  await page.getByRole('switch', { name: 'Stock at the top' }).check();
  await button(page, 'Close').click();
  for (const id of ['stock', 'fS']) expect((await boxOf(page, id)).y).toBeLessThan((await boxOf(page, '1')).y);
});

test('a felt, a back, a hand and sounds are kept, exported and imported @long', async ({ page, browser }) => {
  const looks = (of: Page) =>
    Promise.all(
      ['[role=application]', '.card[data-in=stock] .sides > span'].map((part) =>
        of
          .locator(part)
          .last()
          .evaluate((element) => getComputedStyle(element).background),
      ),
    );
  await sit(page, '/play/klondike/?deal=1');
  const usual = await looks(page);
  await openSettings(page);
  for (const name of ['Wine', 'Moon']) await page.getByRole('radio', { name }).check();
  for (const name of ['Sounds', 'Left-handed']) await page.getByRole('switch', { name }).check();
  await audit(page);
  const chosen = await looks(page);
  expect(chosen.map((look, part) => look === usual[part])).toEqual([false, false]);
  await button(page, 'Close').click();
  await button(page, 'Menu').click();
  await link(page, 'History').click();
  const file = await downloaded(page, 'Export');
  expect(JSON.parse(file).settings).toMatchObject({ felt: 'wine', back: 'moon', sound: true, leftHanded: true });

  const other = await browser.newPage();
  await importText(other, file);
  await other.getByText('Added 0 games').waitFor();
  await sit(other, '/play/klondike/?deal=1');
  expect(await looks(other)).toEqual(chosen);
  await other.close();
});

test('there is no sound until it is turned on', async ({ page }) => {
  await prefer(page, { autoplay: false });
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      document.body.dataset.heard = String(Number(document.body.dataset.heard ?? 0) + 1);
      start.apply(this, args);
    };
  });
  const body = page.locator('body');
  await sit(page, '/play/klondike/?deal=1');
  await drag(page, 'draw');
  await expect(figure(page, 'Moves')).toHaveText('1');
  await expect(body).not.toHaveAttribute('data-heard');
  await openSettings(page);
  await page.getByRole('switch', { name: 'Sounds' }).check();
  await expect(body).toHaveAttribute('data-heard', '1');
  await button(page, 'Close').click();
  await button(page, 'Undo').click();
  await expect(body).toHaveAttribute('data-heard', '2');
});

test.describe('a first visit', () => {
  test.use({ firstVisit: true });
  const lesson = (page: Page) => page.getByRole('complementary', { name: 'First steps' });

  test('teaches a move by doing, then what a foundation is, and is not counted as help @long', async ({ page }) => {
    await sit(page, '/play/somerset/?deal=2');
    await expect(lesson(page)).toContainText('Try it: tap');
    await audit(page);
    const [, rank, suit] = /tap (\w+)(.)/.exec(await lesson(page).innerText())!;
    await card(page, rank.replace('10', 'T') + 'CDHS'['♣♦♥♠'.indexOf(suit)]).click();
    await expect(lesson(page)).toContainText('The four lit piles are the foundations');
    await expect(page.locator('.heading')).not.toContainText('assisted');
    await saved(page);
    await page.reload();
    await expect(lesson(page)).toContainText('2 of 3');
    await button(page, 'Skip').click();
    await expect(lesson(page)).toBeHidden();
    expect(await page.evaluate(() => localStorage['patience.1.settings'])).toBeUndefined();

    // Someone with a game from before the lesson existed is not shown it.
    await page.evaluate(() => localStorage.removeItem('patience.1.lesson'));
    await sit(page, '/play/freecell/?deal=1');
    await expect.poll(() => page.evaluate(() => localStorage['patience.1.lesson'])).toBe('"done"');
    await expect(lesson(page)).toBeHidden();
  });

  test('does not leave a losing move as its example', async ({ page }) => {
    // The first card that fits here is 10♥, whose move to column 3 loses the game.
    await sit(page, '/play/somerset/?deal=100000');
    await expect(lesson(page)).toContainText(/Cards go on(?!.*tap 10♥)/i);
  });
});
