import { readFile } from 'node:fs/promises';
import { perform, type Game } from '@patience/engine';
import { buildTree, formatLink, formatLog, formatRecord, readGame, readLink } from '@patience/replay';
import { somerset } from '@patience/rules';
import { expect, type Page } from '@playwright/test';
import { audit } from './audit.js';
import { THROWN_AWAY, linkTo, review, scrubber, transfer } from './replay.js';
import { exportOf, importText, storedGame } from './store.js';
import { PHONE, button, card, link, test } from './table.js';

async function expectAccessible(page: Page) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await audit(page);
  }
}

test('a game opens by file, drop or paste, and a bad one costs nothing', async ({ page }) => {
  const heading = page.getByRole('heading', { level: 1 });
  await page.goto('/replay/');
  await page.getByLabel('Paste a link').fill('[Game "somerset"] [Deal "2"]\nJS-3');
  await button(page, 'Open').click();
  await expect(page.getByRole('alert')).toContainText('Line 2, column 1: ');
  await expect(page.getByLabel('Paste a link')).toHaveValue(/JS-3/);
  await expectAccessible(page);

  const buffer = Buffer.from(`\uFEFF${THROWN_AWAY}\r\n`);
  await page.getByLabel('Choose a file').setInputFiles({ name: 'a.patience', mimeType: 'text/plain', buffer });
  await expect(page).toHaveURL(/#v1/);
  await transfer(page, 'drop', '[Game "pas-seul"] [Deal "4"] draw');
  await expect(heading).toHaveText('Pas Seul, deal 4');
  await transfer(page, 'paste', `https://example.org${linkTo('[Game "somerset"] [Deal "5"]')}`);
  await expect(heading).toHaveText('Somerset, deal 5');
  await transfer(page, 'drop', exportOf([readGame(THROWN_AWAY)]));
  await expect(page.getByRole('dialog')).toContainText('import it on the History page');
  await transfer(page, 'paste', 'a shopping list');
  await expect(page.getByRole('dialog')).toContainText('Line 1');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(heading).toHaveText('Somerset, deal 5');
  await page.evaluate(() => history.go(-2));
  await expect(heading).toHaveText('Somerset, deal 9');
});

test('a file that is not UTF-8 is refused, with the way to save it', async ({ page }) => {
  await page.goto('/replay/');
  const buffer = Buffer.from(`${THROWN_AWAY} {café}`, 'latin1');
  await page.getByLabel('Choose a file').setInputFiles({ name: 'a.patience', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('alert')).toContainText(/not UTF-8.*Save As/);
});

test('loosened rules under a built-in name are shown as a custom game', async ({ page }) => {
  const definition = JSON.stringify(JSON.stringify({ ...somerset, lift: 'runs', build: 'any-suit' }));
  await page.goto(linkTo(`[Game "somerset"] [Deal "1"] [Definition ${definition}] 2H-7`));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Somerset (custom), deal 1');
  await expect(page).toHaveTitle(/^Somerset \(custom\)/);
});

test('a file of several games offers a choice, and says which cannot be played', async ({ page }) => {
  const records = Array.from({ length: 25 }, (_, index) => `[Game "pas-seul"] [Deal "${index + 1}"] draw\n`);
  const choices = page.getByRole('dialog', { name: 'Choose one of 25 games' }).getByRole('listitem');
  await page.goto('/replay/');
  await button(page, 'Open').waitFor();
  await transfer(page, 'drop', records.with(2, `${records[2]}KS-f\n`).join(''));
  await expect(choices).toHaveCount(20);
  await expect(choices.nth(2)).toContainText('Line 4, column 1');
  await choices.nth(1).getByRole('button').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pas Seul, deal 2');
  await button(page, 'Choose another game').click();
  await button(page, 'Show more').click();
  await audit(page);
  await choices.last().getByRole('button').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pas Seul, deal 25');
});

test('help on the replay page marks a stored game as assisted, unless its result is settled @long', async ({
  page,
}) => {
  const record = '[Game "pas-seul"] [Deal "617"] draw';
  await importText(page, exportOf([record, record, record, record, `${record} resign`].map((text) => readGame(text))));
  await page.getByText('Added 5 games').waitFor();
  const steps = [
    button(page, 'Review this game'),
    page.getByLabel('Show face-down cards'),
    button(page, 'Show a win'),
    button(page, 'Forward'),
    button(page, 'Review this game'),
  ];
  for (const [index, step] of steps.entries()) {
    await page.goto(`/replay/?game=game-${index}`);
    await step.click();
    if (index < 3) await expect.poll(async () => (await storedGame(page, `game-${index}`)).assisted).toBe(true);
  }
  await link(page, 'History').click();
  const rows = page.getByRole('list', { name: 'Games' }).getByRole('listitem');
  await expect(rows).toHaveText([/Resigned(?!.*assisted)/s, /Unfinished(?!.*assisted)/s, ...Array(3).fill(/assisted/)]);
});

test('on a phone the moves and the tools take turns, and a stored game leads back to its table', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await importText(page, exportOf([readGame(THROWN_AWAY)]));
  await link(page, 'Replay Somerset · Deal 9').click();
  await expect(button(page, '3 4 of diamonds to column 1')).toBeInViewport({ ratio: 1 });
  expect((await card(page, 'JD').boundingBox())!.width).toBeGreaterThan(30);
  await button(page, 'More').click();
  await expect(button(page, 'Show a win')).toBeInViewport({ ratio: 1 });
  await button(page, 'Review this game').click();
  await expect(review(page)).toBeInViewport();
  await link(page, 'Back to the table').click();
  await expect(page.getByText('Deal 9 · assisted')).toBeVisible();
});

test('a link to a late move opens with that move in sight in the list', async ({ page }) => {
  const tree = buildTree(readGame(`[Game "pas-seul"] [Deal "5"] ${'draw '.repeat(30)}`));
  await page.goto(`/replay/#${formatLink(tree, tree.mainLine[30])}`);
  await expect(button(page, '30 draw a card')).toBeInViewport({ ratio: 1 });
});

test('variations, comments and the move looked at reach the address, the link and the files @long', async ({
  page,
}) => {
  await page.goto(linkTo(THROWN_AWAY));
  await expect(scrubber(page)).toHaveValue('0');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await card(page, 'JD').click();
  await page.getByLabel('Comment').fill('<img src=x> mieux');
  await button(page, 'Add').click();
  const expected = formatRecord(readGame(THROWN_AWAY.replace('4D-1', '4D-1 (JD-10 {<img src=x> mieux})')));
  await expect.poll(() => formatRecord(readLink(page.url()).tree.game)).toBe(expected);

  await page.reload();
  await expect(scrubber(page)).toHaveAttribute('aria-valuetext', 'Move 3 of 3: jack of diamonds to column 10');
  await expect(page.getByText('<img src=x> mieux')).toHaveCount(2);
  await button(page, 'Share').click();
  await expect(page.getByLabel('Link')).toHaveValue(page.url());
  await expectAccessible(page);
  for (const form of ['record', 'log']) {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, `Download ${form}`).click()]);
    expect(formatRecord(readGame(await readFile(await file.path(), 'utf8')))).toBe(expected);
  }
});

test('an opened log keeps its times through a comment and a reload', async ({ page }) => {
  const timed = perform(readGame('[Game "somerset"] [Deal "9"]'), { type: 'move', move: '8C-4', at: 4321 }) as Game;
  await page.goto('/replay/');
  await button(page, 'Open').waitFor();
  await transfer(page, 'drop', formatLog(timed));
  await page.getByLabel('Comment').fill('Timed');
  await button(page, 'Add').click();
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await button(page, 'Share').click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download log').click()]);
  expect(await readFile(await file.path(), 'utf8')).toMatch(/4321[^]*Timed/);
});

test('headers are only text, and a cut-off link or a missing game says so', async ({ page }) => {
  const address = linkTo(`[Player "<i>Ann</i>"] ${THROWN_AWAY}`);
  await page.goto(address);
  await expect(page.getByText('Player: <i>Ann</i>')).toBeVisible();
  await page.goto(address.slice(0, -5));
  await expect(page.getByRole('alert')).toContainText(/cut (off|short)/);
  await page.goto('/replay/?game=nothing');
  await expect(page.getByRole('alert')).toHaveText('That game is not stored in this browser.');
});

test('a review leads with its lesson, and trying again accepts any move that keeps the win', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto(linkTo(THROWN_AWAY));
  await button(page, 'Review this game').click();
  await expect(review(page)).toContainText(/costliest choice was\s+move 3\.\s+You .*4♦.*Better: /s);
  await expect(button(page, '3 4 of diamonds to column 1 Mistake')).toBeVisible();
  await expect(scrubber(page)).toHaveValue('2');
  await expectAccessible(page);

  await button(page, 'Try again from here').click();
  await expect(review(page)).toBeFocused();
  await expect(page.getByText('Better:')).toHaveCount(0);
  await card(page, '4D').click();
  await expect(review(page)).toContainText('4♦ to column 1 loses the game');
  await button(page, 'Show the answer').click();
  await expect(page.getByText('Better:')).toBeInViewport({ ratio: 1 });
  await button(page, 'Try again from here').click();
  await card(page, '4D').click();
  await button(page, 'Take back').click();
  await card(page, 'TH').click();
  await expect(review(page)).toContainText('10♥ to column 8 keeps the win');
  await button(page, 'Done').click();
  await expect(page.getByText('Variation from move 3')).toBeVisible();
});

test('an unwinnable deal blames no move, and has no solution', async ({ page }) => {
  await page.goto(linkTo('[Game "somerset"] [Deal "3"]', '?review'));
  await expect(review(page)).toContainText('Bad luck. This deal could not be won');
  await button(page, 'Show a win').click();
  await expect(page.getByText('This position cannot be won')).toBeVisible();
  await page.goto('/replay/?solve=somerset&deal=3');
  await expect(page.getByRole('alert')).toContainText('This deal cannot be won');
});

test("a deal's solution can be watched, and so can a win from any position @long", async ({ page }) => {
  await page.goto('/replay/');
  await page.getByLabel('Game').selectOption('Somerset');
  await page.getByLabel('Deal number').fill('9');
  await button(page, 'Watch').click();
  await expect(page.getByText('The solver, which sees every card')).toBeVisible();
  await button(page, 'Last').click();
  await expect(page.locator('[data-card][data-in^=f]')).toHaveCount(52);

  await page.goto('/replay/?solve=somerset&deal=9');
  await expect(page).toHaveURL(/#v1/);
  await page.goto(page.url().replace('deal=9', 'deal=2'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Somerset, deal 2');

  await transfer(page, 'paste', THROWN_AWAY);
  await expect(scrubber(page)).toHaveAttribute('max', '5');
  await scrubber(page).fill('2');
  await button(page, 'Show a win').click();
  await expect(button(page, 'Pause')).toBeVisible();
  await button(page, 'Last').click();
  await expect(page.locator('[data-card][data-in^=f]')).toHaveCount(52);
});

test('"continue from here" starts a game, whose stored log replays', async ({ page }) => {
  await page.goto(linkTo(THROWN_AWAY));
  await scrubber(page).fill('2');
  await button(page, 'Continue from here').click();
  await expect(page).toHaveURL(/\/play\/somerset\/.*id=/);
  await expect(card(page, '7H')).toHaveAttribute('data-in', '4');
  await page.goto(`/replay/?game=${new URL(page.url()).searchParams.get('id')}`);
  await expect(scrubber(page)).toHaveAttribute('max', '2');
});

test.describe('with a solver that answers only when told', () => {
  type Answering = { answer(job: string, type: 'report' | 'answer', value: unknown, move?: string): boolean };

  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const asked: { worker: Worker; name: string; args: unknown[] }[] = [];
      const send = (worker: Worker, data: unknown) => worker.onmessage?.(new MessageEvent('message', { data }));
      setInterval(() => asked.forEach(({ worker }) => send(worker, { type: 'pulse' })), 200);
      Worker.prototype.postMessage = function (this: Worker, question: { name: string; args: unknown[] }) {
        asked.push({ worker: this, ...question });
      };
      (window as unknown as Answering).answer = (job, type, value, move) => {
        const question = asked.findLast(({ name, args }) => name === job && (!move || args.includes(move)));
        if (question) send(question.worker, { type, value });
        return question !== undefined;
      };
    }),
  );

  const answer = (page: Page, ...args: Parameters<Answering['answer']>) =>
    page.waitForFunction((args) => (window as unknown as Answering).answer(...args), args);
  const [W, L, U, P] = ['winnable', 'unwinnable', 'unknown', 'pending'];
  const NOTHING = { lesson: null, odds: [], losingMove: null, keeping: [], undecided: [], blame: null, better: null };

  test('what is undecided is called neither a mistake nor bad luck', async ({ page }) => {
    await page.goto(linkTo(THROWN_AWAY, '?review'));
    await answer(page, 'review', 'report', { ...NOTHING, lesson: undefined, verdicts: [W, W, P, P, P, P] });
    await expect(review(page)).toContainText('Weighing each choice');
    await answer(page, 'review', 'answer', { ...NOTHING, verdicts: [W, W, U, U, L, L] });
    await expect(review(page)).toContainText('no move is blamed');
    await expect(page.getByText(/mistake|luck/i)).toHaveCount(0);
    await expect(button(page, 'Try again from move 1')).toBeVisible();
  });

  test('hindsight is marked as such, and a late ruling is not shown for another move', async ({ page }) => {
    await page.goto(linkTo(THROWN_AWAY, '?review'));
    const found = { ...NOTHING, verdicts: [W, W, W, L, L, L], losingMove: 3, blame: 'hindsight' };
    await answer(page, 'review', 'answer', found);
    await page.getByText('Why it lost').click();
    await expect(review(page)).toContainText('Hindsight');
    await expect(page.getByText(/mistake/i)).toHaveCount(0);
    await button(page, 'Try again from here').click();
    await card(page, 'TH').click();
    await button(page, 'Take back').click();
    await card(page, 'JD').click();
    await answer(page, 'judge', 'answer', W, 'TH-8');
    await expect(review(page)).toContainText('J♦ to column 10 is being checked');
    await answer(page, 'judge', 'answer', U, 'JD-10');
    await expect(review(page)).toContainText('the solver could not decide');
  });
});
