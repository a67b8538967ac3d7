import { expect, test, type Page } from '@playwright/test';
import { MAIN_GAMES, dealPosition, isCardMove, type Move, type Rules } from '@patience/rules';
import { findDeal, solve } from '@patience/solver';
import { gzipSync } from 'node:zlib';
import { figure, prefer, pointsOf, sit } from '../e2e/table.js';
import { percentile, report, slowDown } from './measure.js';

const FIRST_DEAL: number = Number(process.env.DEAL ?? 5001);
/** The browser reports no input that it paints sooner than this. */
const QUICK_MILLISECONDS: number = 16;
const DRAG_SECONDS: number = 0.15;
const PAUSE_MILLISECONDS: number = 200;

interface Timing extends PerformanceEntry {
  readonly interactionId?: number;
}

/** Starts to collect the browser's own timings of a kind. The function that it returns reads them. */
async function observe(page: Page, type: 'event' | 'longtask'): Promise<() => Promise<Timing[]>> {
  const entries = await page.evaluateHandle(
    (options) => {
      const seen: PerformanceEntry[] = [];
      new PerformanceObserver((list) => seen.push(...list.getEntries())).observe(options);
      return seen;
    },
    { type, durationThreshold: QUICK_MILLISECONDS },
  );
  return () => entries.evaluate((seen) => seen.map((entry) => entry.toJSON()));
}

async function sitAtWinnable(page: Page, rules: Rules): Promise<readonly Move[]> {
  const deal = findDeal(rules, FIRST_DEAL)?.deal ?? FIRST_DEAL;
  await sit(page, `/play/${rules.name}/?deal=${deal}`);
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await slowDown(page);
  return solve(rules, dealPosition(rules, deal)).moves.slice(0, -1);
}

/**
 * Makes a move as a gesture, which reaches the page as a finger's does. A single event from `dispatchTouchEvent` is
 * timed from before DevTools has waited a frame to send it.
 */
async function swipe(page: Page, move: Move): Promise<void> {
  const [from, to] = await pointsOf(page, move);
  const [xDistance, yDistance] = [to.x - from.x, to.y - from.y];
  const speed = Math.round(Math.hypot(xDistance, yDistance) / DRAG_SECONDS);
  const input = await page.context().newCDPSession(page);
  const touch = { ...from, gestureSourceType: 'touch' } as const;
  if (isCardMove(move)) await input.send('Input.synthesizeScrollGesture', { ...touch, xDistance, yDistance, speed });
  // With the pause that follows, this keeps the next draw from being the second half of a double tap.
  else await input.send('Input.synthesizeTapGesture', { ...touch, duration: 150 });
  await input.detach();
}

/** Plays by touch, and takes every tenth move back and forward again. Returns the number of inputs. */
async function play(page: Page, moves: readonly Move[]): Promise<number> {
  let inputs = 0;
  for (const [index, move] of moves.entries()) {
    await swipe(page, move);
    inputs++;
    for (const key of index % 10 === 9 ? ['z', 'y'] : []) {
      await page.waitForTimeout(PAUSE_MILLISECONDS);
      await page.keyboard.press(key);
      inputs++;
    }
    await page.waitForTimeout(PAUSE_MILLISECONDS);
    await page.waitForFunction(() => document.getAnimations().length === 0);
  }
  return inputs;
}

for (const rules of MAIN_GAMES) {
  test(`input to paint in ${rules.title}`, async ({ page }) => {
    await prefer(page, { autoplay: false });
    const moves = await sitAtWinnable(page, rules);
    const read = await observe(page, 'event');
    const inputs = await play(page, moves);
    await expect(figure(page, 'Moves')).toHaveText(String(moves.length));
    const slowest = new Map<number, number>();
    for (const { interactionId: id, duration } of await read()) {
      if (id) slowest.set(id, Math.max(slowest.get(id) ?? 0, duration));
    }
    const times = [...slowest.values(), ...Array<number>(Math.max(inputs - slowest.size, 0)).fill(QUICK_MILLISECONDS)];
    report(`${rules.title}: input to paint, p95 of ${inputs}`, percentile(times, 0.95), 50, 'ms');
  });

  test(`long tasks in ${rules.title}`, async ({ page }) => {
    await prefer(page, { autoplay: false, light: true });
    const moves = await sitAtWinnable(page, rules);
    const read = await observe(page, 'longtask');
    for (const move of moves.slice(0, 40)) {
      await page.keyboard.press('h');
      await page.waitForFunction(() => document.querySelector('[role="alert"] button'));
      await play(page, [move]);
    }
    report(`${rules.title}: tasks over 50 ms while the solver runs`, (await read()).length, 0, 'tasks');
  });
}

test('script to start a game', async ({ page }) => {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => /(?<!\/workers\/.*)\.js$/.test(response.url()) && scripts.push(response.body()));
  await page.goto('/');
  await page.getByRole('link', { name: `Play ${MAIN_GAMES[0].title}` }).click();
  await page.locator('[data-card]').first().waitFor();
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  report('Gzipped script from the home page to a dealt game', bytes / 1000, 120, 'kB');
});
