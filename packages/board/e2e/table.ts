import AxeBuilder from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';
import { cardOf, definitionOf, legalMoves, viewOf } from '@patience/rules';
import type { AnyDeal, AnyRules, Card, Position, Rules } from '@patience/rules';
import type { TableProps } from '../src/index.js';

export const PHONE = { width: 360, height: 540 };
export const PHONE_ON_ITS_SIDE = { width: 844, height: 330 };
export const DESKTOP = { width: 1440, height: 820 };

/** A position from columns written as text, bottom card first. A card in lower case is face down. */
export function positionOf(columns: string[], rest: Partial<Position> = {}): Position {
  const cards = columns.map((column) => column.split(' ').filter(Boolean));
  return {
    columns: cards.map((column) => column.map((card) => card.toUpperCase() as Card)),
    faceDown: cards.map((column) => column.filter((card) => /[cdhs]/.test(card)).length),
    stock: [],
    waste: [],
    foundations: { C: 0, D: 0, H: 0, S: 0 },
    ...rest,
  };
}

/** King down to ace, in alternate colours. */
export const LONGEST_RUN = Array.from({ length: 13 }, (_, i) => cardOf(13 - i, i % 2 ? 'H' : 'S'));

export async function show(page: Page, rules: Rules, position: Position, more: Partial<TableProps> = {}) {
  if (page.url() === 'about:blank') await page.goto('/');
  const props = { view: viewOf(position), legal: legalMoves(rules, position), withStock: rules.stock, ...more };
  await page.evaluate((next) => window.show(next), props);
  await page.locator('[data-pile]').first().waitFor();
}

/** Starts a game on the table, which makes each legal move that is tried. */
export async function play(page: Page, rules: AnyRules, deal: AnyDeal) {
  await page.goto('/');
  await page.evaluate(([stored, cards]) => window.play(stored, cards), [definitionOf(rules), deal] as const);
  await page.locator('[data-pile]').first().waitFor();
}

export const card = (page: Page, name: string) => page.locator(`[data-card="${name}"]`);
export const pile = (page: Page, id: string | number) => page.locator(`[data-pile="${id}"]`);

/** What the table has reported since this was last called. */
export const reported = (page: Page) => page.evaluate(() => window.reported.splice(0));

export const landed = (page: Page) => page.waitForFunction(() => document.getAnimations().length === 0);

export async function centre(target: Locator) {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

type Point = { x: number; y: number };

export async function mouseDrag(page: Page, from: Point, to: Point) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

export async function touchDrag(page: Page, from: Point, to: Point, end: 'touchEnd' | 'touchCancel' = 'touchEnd') {
  const input = await page.context().newCDPSession(page);
  await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  await input.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
  await input.send('Input.dispatchTouchEvent', { type: end, touchPoints: [] });
  await input.detach();
}

/** Taps or clicks one place at these times, in milliseconds, however long the test itself takes. */
export async function tapAt(page: Page, device: 'mouse' | 'finger', at: Point, times: number[]) {
  const input = await page.context().newCDPSession(page);
  const start = await page.evaluate(() => Date.now());
  for (const [index, time] of times.entries()) {
    const timestamp = (start + time) / 1000;
    if (device === 'mouse') {
      const click = { ...at, button: 'left', clickCount: index + 1, timestamp } as const;
      await input.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...click });
      await input.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...click });
    } else {
      // A finger never lands twice on one pixel.
      const touchPoints = [{ x: at.x + (index % 2) * 6, y: at.y }];
      await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
      await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    }
  }
  await input.detach();
}

/** Each face-up card's box, and those of its rank and its suit. */
function boxes(page: Page) {
  return page.locator('[data-card]').evaluateAll((cards) =>
    cards.map((element) => {
      const [rank, suit] = [...element.querySelector('.index')!.children].map((glyph) => glyph.getBoundingClientRect());
      return { shown: element.getBoundingClientRect(), rank, suit };
    }),
  );
}

export async function expectLegibleOnScreen(page: Page, leastHeight: number) {
  const { width, height } = page.viewportSize()!;
  for (const { shown, rank, suit } of await boxes(page)) {
    expect([shown.left >= 0, shown.top >= 0, shown.right <= width, shown.bottom <= height]).not.toContain(false);
    expect(Math.max(rank.bottom, suit.bottom)).toBeLessThanOrEqual(shown.bottom);
    expect([rank.right < suit.left, suit.right < shown.right]).toEqual([true, true]);
    expect(suit.height).toBeGreaterThanOrEqual(leastHeight);
  }
}

export async function expectAccessible(page: Page) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    expect((await axe.analyze()).violations).toEqual([]);
  }
}
