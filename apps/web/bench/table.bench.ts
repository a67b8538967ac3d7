import { expect, test, type Page } from '@playwright/test';
import { newGame, type AnyGame } from '@patience/engine';
import { bestMovesAt, isCardMove, legalMoves, locateMove, pilesOf } from '@patience/rules';
import { viewOf, viewOfPile, type AnyRules, type Move } from '@patience/rules';
import { findDeal, solve } from '@patience/solver';
import { after, expectShown, figure, pointsIn, prefer, sit } from '../e2e/table.js';
import { FIRST_DEAL, TIMED_GAMES, percentile, report, slowDown } from './measure.js';

/** The browser reports no input that it paints sooner than this. */
const QUICK_MILLISECONDS: number = 16;
const DRAG_SECONDS: number = 0.15;
/**
 * Chromium dates a tap's end by its length, but sends it with the next frame, so it must end just before one. At 150 ms
 * even a blank page gets it 17 ms late. With the pause that follows, two draws are no double tap.
 */
const TAP_MILLISECONDS: number = 149;
const PAUSE_MILLISECONDS: number = 200;
const FIRST_MOVES: number = 7;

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

/** The time from each input to its paint, of those that were slow enough to be reported. */
function slowestOfEach(timings: readonly Timing[]): number[] {
  const slowest = new Map<number, number>();
  for (const { interactionId: id, duration } of timings) {
    if (id) slowest.set(id, Math.max(slowest.get(id) ?? 0, duration));
  }
  return [...slowest.values()];
}

async function rest(page: Page): Promise<void> {
  await page.waitForTimeout(PAUSE_MILLISECONDS);
  await page.waitForFunction(() => document.getAnimations().length === 0);
}

async function sitAtDeal(page: Page, rules: AnyRules, deal: number): Promise<AnyGame> {
  await sit(page, `/play/${rules.name}/?deal=${deal}`);
  await rest(page);
  await slowDown(page);
  return newGame(rules, deal);
}

/** A winnable game, and all but the last move of its win. */
async function sitAtWinnable(page: Page, rules: AnyRules): Promise<[AnyGame, Move[]]> {
  const game = await sitAtDeal(page, rules, findDeal(rules, FIRST_DEAL)?.deal ?? FIRST_DEAL);
  return [game, solve(rules, game.point.position).moves.slice(0, -1)];
}

/** A move that one tap makes. A drag would run much of the table's code before the move itself. */
function moveOfOneTap({ rules, point }: AnyGame): Move {
  const [view, legal] = [viewOf(point.position), legalMoves(rules, point.position)];
  const piles = pilesOf(rules).map((pile) => viewOfPile(view, pile));
  const isOneTap = (move: Move): boolean => {
    const { source } = locateMove(move, piles);
    return source !== undefined && bestMovesAt(source, view, legal, rules).join() === move;
  };
  return legal.find(isOneTap) ?? 'draw';
}

/**
 * Makes a move as a gesture, which reaches the page as a finger's does. A single event from `dispatchTouchEvent` is
 * timed from before DevTools has waited a frame to send it.
 */
async function swipe(page: Page, game: AnyGame, move: Move, tap = !isCardMove(move)): Promise<void> {
  const [from, to] = await pointsIn(page, game, move);
  const [xDistance, yDistance] = [to.x - from.x, to.y - from.y];
  const speed = Math.round(Math.hypot(xDistance, yDistance) / DRAG_SECONDS);
  const input = await page.context().newCDPSession(page);
  const touch = { ...from, gestureSourceType: 'touch' } as const;
  if (!tap) await input.send('Input.synthesizeScrollGesture', { ...touch, xDistance, yDistance, speed });
  else await input.send('Input.synthesizeTapGesture', { ...touch, duration: TAP_MILLISECONDS });
  await input.detach();
}

/** Plays by touch, and takes every tenth move back and forward again. Returns the number of inputs. */
async function play(page: Page, game: AnyGame, moves: readonly Move[]): Promise<number> {
  let inputs = 0;
  for (const [index, move] of moves.entries()) {
    await swipe(page, game, move);
    game = after(game, move);
    inputs++;
    for (const key of index % 10 === 9 ? ['z', 'y'] : []) {
      await page.waitForTimeout(PAUSE_MILLISECONDS);
      await page.keyboard.press(key);
      inputs++;
    }
    await rest(page);
    // A finished run leaves only after a pause.
    await expectShown(page, game);
    await rest(page);
  }
  return inputs;
}

for (const rules of TIMED_GAMES) {
  test(`first move in ${rules.title}`, async ({ context }) => {
    const times: number[] = [];
    for (let deal = FIRST_DEAL; times.length < FIRST_MOVES; deal++) {
      const move = moveOfOneTap(newGame(rules, deal));
      if (!legalMoves(rules, newGame(rules, deal).point.position).includes(move)) continue;
      const page = await context.newPage();
      const game = await sitAtDeal(page, rules, deal);
      const read = await observe(page, 'event');
      await swipe(page, game, move, true);
      await rest(page);
      await expect(figure(page, 'Moves')).not.toHaveText('0');
      times.push(Math.max(QUICK_MILLISECONDS, ...slowestOfEach(await read())));
      await page.close();
    }
    report(`${rules.title}: first move to paint, median of ${times.join(', ')}`, percentile(times, 0.5), 50, 'ms');
  });

  test(`input to paint in ${rules.title}`, async ({ page }) => {
    await prefer(page, { autoplay: false });
    const [game, moves] = await sitAtWinnable(page, rules);
    const read = await observe(page, 'event');
    const inputs = await play(page, game, moves);
    await expect(figure(page, 'Moves')).toHaveText(String(moves.length));
    const slow = slowestOfEach(await read());
    const times = [...slow, ...Array<number>(Math.max(inputs - slow.length, 0)).fill(QUICK_MILLISECONDS)];
    report(`${rules.title}: input to paint, p95 of ${inputs}`, percentile(times, 0.95), 50, 'ms');
  });

  test(`long tasks in ${rules.title}`, async ({ page }) => {
    await prefer(page, { autoplay: false, light: true });
    const [game, moves] = await sitAtWinnable(page, rules);
    const read = await observe(page, 'longtask');
    for (const [index, move] of moves.slice(0, 40).entries()) {
      await page.keyboard.press('h');
      await page.waitForFunction(() => document.querySelector('[role="alert"] button'));
      await play(page, after(game, ...moves.slice(0, index)), [move]);
    }
    report(`${rules.title}: tasks over 50 ms while the solver runs`, (await read()).length, 0, 'tasks');
  });
}
