// The element as a program uses it: properties, methods and events.
import { readFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import { SCRIPT, button, embed } from './embed.js';
import { card, centre, pile } from './table.js';

test.use({ reducedMotion: 'reduce' });

const GAME = '<patience-board id="board" game="somerset" deal="2" play></patience-board>';
const RECORD = '[Game "somerset"] [Deal "2"] JS-1 TH-1 7C-7';

/** Notes each event as "type moves", and gives a function that takes the notes. */
async function listen(page: Page) {
  await page.evaluate(() => {
    window.reported = [];
    for (const type of ['load', 'move', 'deal', 'change', 'end'] as const) {
      addEventListener(`patience-${type}`, ({ detail }) =>
        window.reported.push(`${type} ${'move' in detail ? detail.move : detail.moves}`),
      );
    }
  });
  return () => page.evaluate(() => window.reported.splice(0));
}

/** Gives the element each of its records back, after a delay. */
const control = (page: Page, delay: number) =>
  page.evaluate((delay) => {
    addEventListener('patience-change', ({ detail }) => setTimeout(() => (board.record = detail.record), delay));
  }, delay);

async function stopTime(page: Page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(600_000);
}

test('methods play, refuse and travel, and events tell of it in order', async ({ page }) => {
  await embed(page, GAME);
  const heard = await listen(page);
  const refusals = await page.evaluate(() => {
    // A listener that moves at once must not overtake the news of the move before.
    addEventListener('patience-move', () => board.move('10♥-1'), { once: true });
    return [board.undo(), board.move('js-1'), board.move('3H-1'), board.undo(), board.seek(-5), board.seek(99)];
  });
  expect(refusals.map((refusal) => refusal?.code).join()).toBe('nothing-to-undo,,does-not-build,,,');
  expect((await heard()).join()).toBe('move JS-1,change 1,move TH-1,change 2,change 1,change 0,change 2');
  await expect(card(page, 'TH')).toHaveAttribute('data-in', '1');
  expect(await page.evaluate(() => [board.status, board.record, board.legalMoves])).toEqual([
    'playing',
    expect.stringContaining('JS-1 TH-1'),
    expect.arrayContaining(['7C-7']),
  ]);

  await page.evaluate(() => board.newDeal(9));
  await expect(page.getByText('Somerset, deal 9')).toBeVisible();
  await expect(page.evaluate(() => board.newDeal(0))).rejects.toThrow(/deal/);
  await expect(page.evaluate(() => board.load('[Game "chess"]'))).rejects.toThrow(/chess/);
  expect([await heard(), await page.evaluate(() => board.deal)]).toEqual([['deal 0', 'change 0'], 9]);
});

test('the same methods steer a replay', async ({ page }) => {
  await embed(page, `<patience-board id="board" record='${RECORD}' at="1"></patience-board>`);
  expect(await page.evaluate(() => [board.redo(), board.moves, board.seek(9), board.redo()?.code])).toEqual([
    undefined,
    2,
    undefined,
    'nothing-to-redo',
  ]);
  await page.evaluate(() => {
    addEventListener('patience-edit', ({ detail }) => (board.record = detail.record));
    board.at = 0;
    board.move('7c-7');
  });
  await expect(page.getByText('Variation from move 1')).toBeVisible();
  await expect(page.evaluate(() => board.hint())).rejects.toThrow('this is a replay');
});

test('given back its own record, even late, it keeps its redo, its drag and its cards', async ({ page }) => {
  await embed(page, GAME);
  await stopTime(page);
  const heard = await listen(page);
  await control(page, 300);
  const element = await card(page, 'TH').elementHandle();
  for (const step of ['JS-1', '7C-7', 'undo', 'redo', 'undo']) {
    await page.evaluate((step) => (step === 'undo' || step === 'redo' ? board[step]() : board.move(step)), step);
    await page.clock.runFor(20);
  }
  const [from, to] = [await centre(card(page, 'TH')), await centre(pile(page, 1))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  for (let tick = 0; tick < 15; tick++) await page.clock.runFor(20);
  await page.clock.runFor(5000);
  await expect(button(page, 'Redo')).toBeEnabled();
  await page.mouse.up();
  expect(await element!.evaluate((node) => node.isConnected && node.dataset.in)).toBe('1');
  expect(await heard()).not.toContainEqual(expect.stringMatching(/^load/));
});

test('a page that means to go back to an earlier record is obeyed', async ({ page }) => {
  await embed(page, GAME);
  await stopTime(page);
  const moves = () => page.evaluate(() => board.moves);
  const records = await page.evaluate(() => ['JS-1', 'TH-1', '7C-7'].map((move) => (board.move(move), board.record)));
  await page.evaluate((record) => (board.record = record), records[1]);
  expect(await moves()).toBe(3);
  await page.clock.runFor(1100);
  expect(await moves()).toBe(2);
  await page.evaluate((record) => (board.record = record), records[0]);
  expect(await moves()).toBe(1);
});

test('a resumed game has New deal, under its own rules', async ({ page }) => {
  await embed(page, `<patience-board id="board" play record='${RECORD}'></patience-board>`);
  await control(page, 0);
  const heard = await listen(page);
  await button(page, 'New deal').click();
  await expect(page.getByText(/^Somerset, deal \d\d+$/)).toBeVisible();
  expect(await heard()).toEqual(['deal 0', 'change 0']);
});

test('`newDeal` leads on from a saved game that cannot be read', async ({ page }) => {
  await embed(page, `<patience-board id="board" game="somerset" play record="[Game"></patience-board>`);
  await expect(page.getByRole('alert')).toContainText('This game cannot be shown');
  await control(page, 0);
  await page.evaluate(() => board.newDeal(2));
  await card(page, 'TH').click();
  await expect(card(page, 'TH')).toHaveAttribute('data-in', '2');
});

test('it takes properties set before its script, ignores a second copy, and can be moved about', async ({ page }) => {
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  const script = '<script src="patience-board.js"></script>';
  await embed(
    page,
    `<patience-board id="board" game="klondike"></patience-board>
    <script>Object.assign(board, { game: 'somerset', deal: 2 })</script>${script}${script}`,
  );
  await card(page, 'JS').click();
  await page.evaluate(async () => {
    const kept = board;
    document.body.prepend(kept);
    kept.remove();
    await new Promise((resume) => setTimeout(resume));
    document.body.append(kept);
    kept.deal = 2;
  });
  await card(page, 'TH').dragTo(card(page, 'JS'));
  expect(await page.evaluate(() => board.record)).toContain('JS-1 TH-1');
  await page.evaluate(() => (board.deal = 3));
  await expect(page.getByText('Somerset, deal 3')).toBeVisible();
  expect(errors).toEqual([]);
});

test('a property is cleared as Vue and Preact clear it, but an attribute means what it says', async ({ page }) => {
  await embed(page, '<patience-board id="board" deal="5" hints fourColour></patience-board>');
  await button(page, 'Hint').waitFor();
  expect(await page.evaluate(() => board.fourColour)).toBe(true);
  await page.evaluate(() => Object.assign(board, { deal: 0, hints: '' }));
  await button(page, 'New deal').waitFor();
  await expect(button(page, 'Hint')).toHaveCount(0);
  await page.evaluate(() => board.setAttribute('deal', '0'));
  await expect(page.getByRole('alert')).toContainText('cannot be shown');
});

test("the page's styles reach nothing inside it", async ({ page }) => {
  await embed(
    page,
    `<style>patience-board { position: absolute; top: 0; left: 0; width: 600px } h1 { display: none }</style>
    ${GAME}<patience-board style="left: 600px" record='${RECORD}'></patience-board>`,
  );
  await card(page, '3H').first().dragTo(card(page, 'QD').first());
  const styles = () =>
    page
      .locator('patience-board :is(.board, p, button.plain, input, select, .list)')
      .evaluateAll((nodes) =>
        nodes
          .map((node) => getComputedStyle(node))
          .map((all) => [...all].map((name) => `${name}: ${all.getPropertyValue(name)}`).join('\n')),
      );
  const plain = await styles();
  expect(plain.length).toBeGreaterThan(8);
  await page.addStyleTag({
    content: `html { font-size: 62.5% } * { text-align: right !important; font: italic 700 small-caps 30px/3 serif;
      direction: rtl; letter-spacing: 4px; word-spacing: 9px; text-transform: uppercase; color: red; text-indent: 2em;
      white-space: pre; text-shadow: 1px 1px red; stroke: red; fill: red; list-style: square inside; word-break: break-all }
      html { direction: ltr } html, body, main { white-space: normal }`,
  });
  expect(await styles()).toEqual(plain);
});

test('it has a width in a flex row, and fits a narrow one', async ({ page }) => {
  await embed(page, `<div style="display: flex; width: 300px">${GAME}</div>`);
  expect((await page.locator('#board').boundingBox())!.width).toBe(300);
});

test('the manifest lists just what the element has', async ({ page }) => {
  const manifest = JSON.parse(readFileSync(SCRIPT.replace('patience-board.js', 'custom-elements.json'), 'utf8'));
  const [declared] = manifest.modules[0].declarations;
  const names = (items: { name: string }[]) => items.map(({ name }) => name).sort();
  await embed(page, GAME);
  const real = await page.evaluate(() => ({
    attributes: Reflect.get(board.constructor, 'observedAttributes').toSorted(),
    members: Object.getOwnPropertyNames(board.constructor.prototype).filter((name) => !/^constr|Callback$/.test(name)),
  }));
  expect(names(declared.attributes)).toEqual(real.attributes);
  expect(names(declared.members)).toEqual(real.members.sort());
  const sent = readFileSync(SCRIPT, 'utf8').matchAll(/\.add\(.(patience-\w+)/g);
  expect(names(declared.events)).toEqual([...new Set([...sent].map(([, name]) => name))].sort());

  const manual = readFileSync(new URL('../../../docs/element.md', import.meta.url), 'utf8');
  const all = names([...declared.members, ...declared.events, ...declared.cssProperties]);
  expect(all.filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual))).toEqual([]);
});
