// Playing at the table as a person does, and reading what it shows.
import { expect, test as base, type Locator, type Page } from '@playwright/test';
import { isRefusal, newGame, perform, type AnyGame } from '@patience/engine';
import { endsOf, isBuilder, isCardMove, locateMove, pilesOf, viewOf, viewOfPile } from '@patience/rules';
import type { AnyRules, Move, PlacedCard } from '@patience/rules';
import { solve } from '@patience/solver';
import rareStarters from '../src/lib/deals/rare-starters.json' with { type: 'json' };
import starters from '../src/lib/deals/starters.json' with { type: 'json' };

export const PHONE = { width: 360, height: 640 };
const DRAW_BUTTON = '[data-pile="stock"] button';

/** Runs in the page, fills its shelves with deals, and skips the first game's lesson. */
function stockUp({ winnable, fair }: typeof starters | typeof rareStarters) {
  if (location.protocol !== 'http:') return;
  localStorage['patience.1.lesson'] ??= '"done"';
  for (const [name, byGrade] of Object.entries({ ...winnable, ...fair })) {
    const shelf = Object.entries(byGrade).flatMap(([grade, deals]) =>
      deals.map((deal) => (grade === 'ungraded' ? { deal } : { deal, grade })),
    );
    localStorage[`patience.1.deals.${name}`] ??= JSON.stringify(shelf);
    if (name in fair) localStorage[`patience.1.fair-deals.${name}`] ??= JSON.stringify(shelf);
    localStorage[`patience.1.daily.${name}`] ??= JSON.stringify({ [new Date().toLocaleDateString('sv')]: shelf[0] });
  }
}

/**
 * Fails any test in which a page throws, or asks another host for anything. Unless it is a first visit, the next
 * deals are ready, since proving them in the background would take most of a test's processor time.
 */
export const test = base.extend<{ firstVisit: boolean }>({
  firstVisit: [false, { option: true }],
  context: async ({ context, firstVisit }, use) => {
    for (const lists of firstVisit ? [] : [starters, rareStarters]) await context.addInitScript(stockUp, lists);
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on(
      'request',
      (request) => /^(blob:)?http:\/\/localhost:/.test(request.url()) || faults.push(request.url()),
    );
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const card = (page: Page, name: string) => page.locator(`[data-card="${name}"]`);
export const pile = (page: Page, id: string | number) => page.locator(`[data-pile="${id}"]`);
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
export const said = (page: Page) => page.getByRole('alert').filter({ hasText: /\S/ });
export const figure = (within: Page | Locator, name: string) => within.locator(`dt:text-is("${name}") + dd`);
export const idOf = (page: Page) => new URL(page.url()).searchParams.get('id')!;
export const saved = (page: Page) => page.locator('[data-saved="true"]').waitFor();

/** Chooses settings before the first page opens. */
export function prefer(page: Page, settings: object) {
  return page.context().addInitScript((chosen) => {
    if (location.protocol === 'http:') localStorage['patience.1.settings'] ??= JSON.stringify(chosen);
  }, settings);
}

export async function dealt(page: Page) {
  await page.waitForURL(/[?&]id=/);
  await page.locator('[data-card]:not([aria-hidden="true"])').first().waitFor();
}

export async function sit(page: Page, address: string) {
  await page.goto(address);
  await dealt(page);
}

/** Opens a game's options with the rare ones unfolded: from the table's menu, or from the list of games if it is named. */
export async function openOptions(page: Page, title?: string) {
  if (title) await link(page, 'Games').click();
  else await button(page, 'Menu').click();
  await button(page, title ? `${title} options` : 'Deal options').click();
  await button(page, 'Deal').waitFor();
  // A game with few options folds none away.
  for (const fold of await page.getByText('More options', { exact: true }).all()) await fold.click();
}

export function after<G extends AnyGame>(game: G, ...moves: Move[]): G {
  return moves.reduce((before, move) => {
    const next = perform(before, { type: 'move', move });
    if (isRefusal(next)) throw new Error(`${move}: ${next.message}`);
    return next;
  }, game);
}

export function winningMoves(rules: AnyRules, deal: number): Move[] {
  const { verdict, moves } = solve(rules, newGame(rules, deal).point.position);
  expect(verdict).toBe('winnable');
  return [...moves];
}

/** Each column's face-up cards from the top of the screen down, and then the top cards of the other piles. */
function shown(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const cards = [...document.querySelectorAll<HTMLElement>('[data-card]:not([aria-hidden="true"])')];
    return [...document.querySelectorAll<HTMLElement>('[data-pile]')]
      .map(({ dataset: { pile } }) => {
        const own = cards.filter(({ dataset }) => dataset.in === pile);
        const names = own
          .sort((a, b) => Number(a.style.zIndex) - Number(b.style.zIndex))
          .map(({ dataset }) => dataset.card);
        // Cells have no order.
        return `${pile!.replace(/^c\d/, 'cell')}: ${(Number(pile) ? names : names.slice(-1)).join(' ')}`;
      })
      .filter((line) => !line.endsWith(' '))
      .sort();
  });
}

export const pilesIn = ({ rules, point }: AnyGame) =>
  pilesOf(rules).map((each) => viewOfPile(viewOf(point.position), each));

/** What `shown` gives for a game. */
function pictureOf(game: AnyGame): string[] {
  return pilesIn(game)
    .map(({ id, cards }) => `${id.replace(/^c\d/, 'cell')}: ${(Number(id) ? cards : cards.slice(-1)).join(' ')}`)
    .filter((line) => !line.endsWith(' '))
    .sort();
}

export const expectShown = (page: Page, game: AnyGame) => expect.poll(() => shown(page)).toEqual(pictureOf(game));

function freeCell(page: Page) {
  return page
    .locator('[data-pile^="c"]')
    .evaluateAll((cells) =>
      cells.map(({ dataset }) => dataset.pile).find((id) => !document.querySelector(`[data-in="${id}"]`)),
    );
}

/** Where a move starts and ends on the screen. A draw or a redeal does both on the stock. */
export async function pointsOf(page: Page, move: Move) {
  const { card: name, target } = endsOf(move);
  const to = `[data-pile="${move.endsWith('-c') ? await freeCell(page) : target}"]`;
  const selectors = [name ? `[data-card="${name}"]` : to, to];
  return page.evaluate(
    (both) =>
      both.map((selector) => {
        const { x, y, width } = document.querySelector(selector)!.getBoundingClientRect();
        return { x: x + width / 2, y: y + 8 };
      }),
    selectors,
  );
}

/** `pointsOf`, for a game of any family. Of twins in one pile, it takes the lower on the screen. */
export async function pointsIn(page: Page, game: AnyGame, move: Move) {
  if (isBuilder(game.rules)) return pointsOf(page, move);
  const selectorOf = ({ card, pile }: PlacedCard) => `[data-in="${pile.id}"][data-card="${card}"]`;
  const { source, partner, target } = locateMove(move, pilesIn(game));
  const to = partner ? selectorOf(partner) : `[data-pile="${target!.id}"]`;
  // A card that the last move uncovered turns up a moment later.
  for (const card of [source, partner]) if (card) await page.locator(selectorOf(card)).first().waitFor();
  return page.evaluate(
    (both) =>
      both.map((selector) => {
        const twins = [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
        const { x, y, width } = twins.sort((a, b) => b.y - a.y)[0];
        return { x: x + width / 2, y: y + 8 };
      }),
    source ? [selectorOf(source), to] : [DRAW_BUTTON, DRAW_BUTTON],
  );
}

export async function stroke(page: Page, [from, to]: { x: number; y: number }[]) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
}

export async function drag(page: Page, ...moves: Move[]) {
  for (const move of moves) await stroke(page, await pointsOf(page, move));
}

export async function touchDrag(page: Page, move: Move) {
  const [from, to] = await pointsOf(page, move);
  const input = await page.context().newCDPSession(page);
  await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  await input.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
  await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await input.detach();
  // Any sooner, another draw would be the second half of a double tap.
  if (!isCardMove(move)) await page.waitForTimeout(160);
}

/** Taps or clicks the middle of something twice, a fifth of a second apart however long the test itself takes. */
export async function doubleTap(target: Locator, device: 'mouse' | 'finger', between?: () => Promise<void>) {
  const page = target.page();
  // A trial click would reach the page, and count as a first tap.
  await target.hover({ trial: true });
  const { x, y, width, height } = (await target.boundingBox())!;
  const at = { x: x + width / 2, y: y + height / 2 };
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const timestamp = start + clickCount * 0.2;
    if (device === 'mouse') {
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await input.send('Input.dispatchMouseEvent', { type, ...at, button: 'left', clickCount, timestamp });
    } else {
      await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at], timestamp });
      await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    }
    if (clickCount === 1) await between?.();
  }
  await input.detach();
}
