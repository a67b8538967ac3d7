import { formatRecord, readGame, readLink } from '@patience/replay';
import { outcomeOf, somerset } from '@patience/rules';
import { expect, type Page } from '@playwright/test';
import { audit } from './audit.js';
import { THROWN_AWAY, linkTo, review, scrubber, transfer } from './replay.js';
import { exportOf, fillStore, importText, sitAt, storedGame } from './store.js';
import { PHONE, button, dealt, drag, link, test, winningMoves } from './table.js';

const OWN = '/replay/?game=game-0';
const WIN = winningMoves(somerset, 9);

const rows = (page: Page) => page.getByRole('list', { name: 'Moves' }).getByRole('listitem');
const row = (page: Page, text: string | RegExp) => rows(page).filter({ hasText: text });

async function openOwn(page: Page, record = THROWN_AWAY) {
  await importText(page, exportOf([readGame(record)]));
  await page.getByText('Added 1 game').waitFor();
  await page.goto(OWN);
  await scrubber(page).waitFor();
}

async function comment(page: Page, text: string) {
  await page.getByLabel('Comment', { exact: true }).fill(text);
  await button(page, 'Add').click();
}

/** Leaves, and comes back by an address that holds none of the changes. */
async function revisit(page: Page) {
  await link(page, 'History').click();
  await page.getByRole('link', { name: /^Replay Somerset/ }).click();
  await scrubber(page).waitFor();
}

test("comments and variations stay with one's own game, and can be edited and deleted @long", async ({ page }) => {
  await openOwn(page);
  await scrubber(page).fill('2');
  await comment(page, 'So far so good');
  await expect(page.getByLabel('Comment', { exact: true })).toBeFocused();
  await drag(page, 'TH-8', 'JD-10');
  await comment(page, 'Better');
  await revisit(page);

  await row(page, 'So far so good').click();
  await button(page, 'Edit comment').click();
  await page.getByLabel('Comment on move 2').fill('Still winnable');
  await audit(page);
  await button(page, 'Forward').click();
  await button(page, 'Save').click();
  await row(page, 'Variation: 10♥→8, J♦→10').click();
  await button(page, 'Forward').click();
  await button(page, 'Delete from here').dblclick();
  await expect(row(page, /Better|J♦ to/)).toHaveCount(0);
  await expect(row(page, '10♥ to column 8')).toBeVisible();
  await button(page, 'Undo: Variation deleted').press('Enter');
  await revisit(page);

  await expect(row(page, /So far|Still/)).toHaveText(['Still winnable']);
  await row(page, 'Variation').click();
  await expect(row(page, 'Better')).toBeVisible();
  const stale = page.url();
  await button(page, 'Delete from here').click();
  await button(page, 'Delete comment').click();
  await expect(button(page, 'Undo: Comment deleted')).toBeFocused();
  await revisit(page);
  await page.goto(stale);
  await expect(rows(page)).toHaveCount(6);
  expect(formatRecord(await storedGame(page, 'game-0'))).toBe(formatRecord(readGame(THROWN_AWAY)));
});

test('notes from two tabs are all kept, and outlast more play; what was played cannot be deleted @long', async ({
  page,
}) => {
  await openOwn(page, '[Game "somerset"] [Deal "9"] 8C-4 7H-4 4D-1 (TH-8)');
  const other = await page.context().newPage();
  await other.goto(OWN);
  await comment(other, 'From one tab');
  await comment(page, 'From another');
  await link(page, 'Back to the table').click();
  await dealt(page);
  await button(page, 'Menu').click();
  await button(page, 'Share').click();
  const shared = readLink(await page.getByLabel('Link').inputValue());
  expect(shared.tree.root.comments).toEqual(['From one tab', 'From another']);
  await button(page, 'Close').click();
  await drag(page, 'JD-10');
  await expect.poll(async () => (await storedGame(page, 'game-0')).point.depth).toBeGreaterThan(3);
  await other.reload();
  await expect(row(other, /From|J♦ to/)).toHaveText([/From one tab/, /From another/, /J♦ to column 10/]);
  await row(other, 'Variation').click();
  await expect(button(other, 'Delete from here')).toBeDisabled();
  await button(other, 'First').click();
  await expect(other).toHaveURL(/at=0_/);
  await other.reload();
  await expect(other.getByText('Variation from move 3')).toBeVisible();
  await expect(scrubber(other)).toHaveValue('0');
});

test('a bookmark that holds notes on a stored game saves them with it', async ({ page }) => {
  await openOwn(page);
  await page.goto(linkTo(THROWN_AWAY.replace('4D-1', '4D-1 (TH-8) {Oops}'), '?game=game-0'));
  await expect(row(page, 'Oops')).toBeVisible();
  await revisit(page);
  await expect(row(page, /Oops|Variation/)).toHaveCount(2);
});

test('a note that the store refuses is reported, and saved when there is room', async ({ page }) => {
  await openOwn(page);
  await fillStore(page, true);
  await comment(page, 'No room');
  await expect(page.getByRole('alert')).toContainText('could not be saved');
  await fillStore(page, false);
  await button(page, 'Try to save again').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await revisit(page);
  await expect(row(page, 'No room')).toBeVisible();
});

test('a reload saves a note that had not reached the store @long', async ({ page }) => {
  await openOwn(page);
  await fillStore(page, true);
  await comment(page, 'No room');
  await page.getByRole('alert').waitFor();
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expect(page).toHaveURL(/at=/);
  await revisit(page);
  await expect(row(page, 'No room')).toBeVisible();
});

test('notes on a game that is not stored are not left behind unasked @long', async ({ page }) => {
  await page.goto(linkTo(THROWN_AWAY));
  await comment(page, 'Mine');
  const asked: string[] = [];
  page.on('dialog', (dialog) =>
    dialog.type() === 'beforeunload' ? dialog.accept() : dialog.dismiss().then(() => asked.push(dialog.message())),
  );
  await page.reload();
  await button(page, 'Continue from here').click();
  await link(page, 'History').click();
  await transfer(page, 'drop', '[Game "pas-seul"] [Deal "4"]');
  await expect.poll(() => asked.length).toBe(3);
  await page.evaluate((address) => location.assign(address), linkTo('[Game "pas-seul"] [Deal "4"]'));
  await expect.poll(() => asked).toEqual(Array(4).fill(expect.stringContaining('not saved')));
  await expect(row(page, 'Mine')).toBeVisible();
  expect(readLink(page.url()).tree.root.comments).toEqual(['Mine']);
  await button(page, 'Keep a copy').click();
  await button(page, 'Download record').click();
  await button(page, 'Close').click();
  await expect(page.getByText('not saved')).toHaveCount(0);
  await link(page, 'History').click();
  await expect(page.getByText('No games yet')).toBeVisible();
});

test('typed words keep to their move, outlast trying again, and are not left unasked @long', async ({ page }) => {
  await openOwn(page);
  await scrubber(page).fill('1');
  await page.getByLabel('Comment', { exact: true }).fill('Early');
  await scrubber(page).fill('3');
  await expect(page.getByText('This comment is on move 1.')).toBeVisible();
  await button(page, 'Add').click();
  await row(page, 'Early').click();
  await expect(scrubber(page)).toHaveValue('1');

  await button(page, 'Edit comment').click();
  await page.getByLabel('Comment on move 1').fill('Early, and sound');
  await button(page, 'Review this game').click();
  await button(page, 'Try again from here').click();
  await button(page, 'Show the answer').click();
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await link(page, 'History').click();
  await asked;
  await expect(page.getByLabel('Comment on move 1')).toHaveValue('Early, and sound');
});

test("a won variation's review is not taken for the game's, even after a reload @long", async ({ page }) => {
  await page.goto(linkTo(THROWN_AWAY));
  await scrubber(page).fill('2');
  await button(page, 'Show a win').click();
  await button(page, 'Pause').click();
  await button(page, 'First').click();
  await button(page, 'Review this line').click();
  await expect(review(page)).toContainText(/variation from move 3\s+The variation wins/);
  await page.reload();
  await expect(review(page)).toContainText(/variation from move 3\s+The variation wins/);
  await button(page, 'Share').click();
  const { node, line } = readLink(await page.getByLabel('Link').inputValue());
  expect([node.depth, outcomeOf(somerset, line.at(-1)!.position)]).toEqual([0, 'won']);
  await button(page, 'Close').click();
  await button(page, 'Last').click();
  await expect(page.getByText('Won in a variation')).toBeVisible();
  await button(page, 'Back to the main line').click();
  await expect(review(page)).toHaveCount(0);
  await button(page, 'Review this game').click();
  await expect(review(page)).toContainText(/costliest choice was\s+move 3/);
});

test('trying again judges the position on the table, and a reload keeps the review and the puzzle @long', async ({
  page,
}) => {
  await openOwn(page);
  await page.goto(`${OWN}&review`);
  await button(page, 'Try again from here').click();
  await drag(page, 'TH-8');
  await expect(review(page)).toContainText('10♥ to column 8 keeps the win');
  await drag(page, '4D-1');
  await expect(review(page)).toContainText('4♦ to column 1 loses the game');
  await drag(page, 'JD-10');
  await expect(review(page)).toContainText('J♦ to column 10 leaves the game lost');
  await expect(scrubber(page)).toHaveAttribute('aria-valuetext', /^Move 6 of 6: ace of hearts/);
  await button(page, 'Take back').click();
  await button(page, 'Take back').click();
  await expect(page).toHaveURL(/at=3_/);
  await page.reload();
  await expect(review(page)).toContainText('10♥ to column 8 keeps the win');
  await button(page, 'Done').click();
  await page.reload();
  await expect(review(page)).toContainText(/main line.*costliest choice was\s+move 3/s);
  await expect(scrubber(page)).toHaveAttribute('aria-valuetext', 'Move 3 of 6: 10 of hearts to column 8');
});

test('"Show a win" one move from the end plays that move, and stops', async ({ page }) => {
  await page.goto(linkTo(`[Game "somerset"] [Deal "9"] ${WIN.slice(0, -1).join(' ')}`));
  await button(page, 'Last').click();
  await button(page, 'Show a win').click();
  await expect(scrubber(page)).toHaveAttribute('max', String(WIN.length));
  await expect(button(page, 'Play')).toBeVisible();
  await expect(scrubber(page)).toHaveValue(String(WIN.length));
});

test("the table's menu says that Last winnable and Review are help, until the game is assisted anyway", async ({
  page,
}) => {
  const warning = page.getByText('Last winnable or Review marks this game as assisted');
  await page.setViewportSize(PHONE);
  await sitAt(page, readGame(THROWN_AWAY));
  await button(page, 'Menu').click();
  await expect(warning).toBeInViewport({ ratio: 1 });
  await link(page, 'Review').click();
  await page.getByText('The costliest choice').waitFor();
  await link(page, 'Back to the table').click();
  await button(page, 'Menu').click();
  await expect(link(page, 'Review')).toBeVisible();
  await expect(warning).toHaveCount(0);
});

for (const size of [PHONE, { width: 667, height: 375 }, { width: 768, height: 1024 }]) {
  test(`at ${size.width} px, help is offered only with its warning in sight`, async ({ page }) => {
    const warning = page.getByText('mark your game as assisted');
    await page.setViewportSize(size);
    await openOwn(page);
    await expect(warning).toBeInViewport({ ratio: 1 });
    await button(page, 'More').click();
    await button(page, 'Show a win').scrollIntoViewIfNeeded();
    await expect(warning).toBeInViewport({ ratio: 1 });
    await comment(page, 'Hmm');
    await expect(page.getByRole('group', { name: 'Moves and notes' })).toBeFocused();
  });
}

for (const [width, fontSize] of [
  [320, '100%'],
  [320, '200%'],
  [700, '200%'],
] as const) {
  test(`nothing scrolls sideways at ${width} px with text at ${fontSize} @long`, async ({ page }) => {
    const expectFit = async () => {
      await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
      const scrolling = () =>
        [...document.querySelectorAll('html, body :not(input, textarea)')]
          .filter((box) => box.matches('html') || getComputedStyle(box).overflowX === 'auto')
          .filter((box) => box.scrollWidth > box.clientWidth)
          .map((box) => box.className || box.tagName);
      await expect.poll(() => page.evaluate(scrolling)).toEqual([]);
    };
    await page.setViewportSize({ width, height: 640 });
    await page.goto('/replay/');
    await expectFit();
    await page.goto(linkTo(THROWN_AWAY.replace('7H-4', `7H-4 {${'long'.repeat(30)}}`), '?review'));
    await page.getByText('The costliest choice').waitFor();
    await expectFit();
    await button(page, 'Try again from here').click();
    await drag(page, 'TH-8');
    await expectFit();
    await button(page, 'Done').click();
    await button(page, 'Back').click();
    await expectFit();
    if (width < 540) await button(page, 'More').click();
    await expectFit();
    await button(page, 'Share').click();
    await expectFit();
  });
}
