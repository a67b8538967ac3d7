import { test, type Page } from '@playwright/test';
import { newGame, statusOf, type AnyGame } from '@patience/engine';
import { buildTree, formatLink } from '@patience/replay';
import { legalMoves, type AnyRules, type Move } from '@patience/rules';
import { solve } from '@patience/solver';
import { after } from '../e2e/table.js';
import { FIRST_DEAL, TIMED_GAMES, percentile, report, slowDown, timesUntil } from './measure.js';

const LONG_RECORD: number = Number(process.env.MOVES ?? 5000);
const FRAMES: number = 300;
const REVIEWS: number = Number(process.env.REVIEWS ?? 20);
const REVIEWED_MOVES: number = 100;
const NODES: number = 500_000;

const movesIn = (game: AnyGame): Move[] =>
  statusOf(game) === 'playing' ? legalMoves(game.rules, game.point.position) : [];

function* wonDeals(rules: AnyRules): Generator<{ deal: number; dealt: AnyGame; win: readonly Move[] }, never> {
  for (let deal = FIRST_DEAL; ; deal++) {
    const dealt = newGame(rules, deal);
    const { verdict, moves } = solve(rules, dealt.point.position, { nodes: NODES });
    if (verdict === 'winnable') yield { deal, dealt, win: moves };
  }
}

/** A move and the move that takes it back, if there are such. */
function shuttleIn(game: AnyGame): Move[] {
  const here = JSON.stringify(game.point.position);
  const pairs = movesIn(game).flatMap((out) => movesIn(after(game, out)).map((back) => [out, back]));
  return pairs.find((pair) => JSON.stringify(after(game, ...pair).point.position) === here) ?? [];
}

/** A won game, padded all along with any moves to and fro, so that the whole table changes in one sweep. */
function longGame(rules: AnyRules): AnyGame {
  const { dealt, win } = wonDeals(rules).next().value;
  const shuttles = win.map((_, i) => shuttleIn(after(dealt, ...win.slice(0, i))));
  const repeats = Math.ceil((LONG_RECORD - win.length) / (shuttles.flat().length || 1));
  return after(dealt, ...win.flatMap((move, i) => [...Array<Move[]>(repeats).fill(shuttles[i]).flat(), move]));
}

/** Games that follow a win for a while, then wander by the deal's own arithmetic, and are not found winnable at the end. */
function* lostGames(rules: AnyRules): Generator<AnyGame> {
  for (const { deal, dealt, win } of wonDeals(rules)) {
    let game = after(dealt, ...win.slice(0, 10 + (deal % Math.min(50, win.length >> 1))));
    while (game.point.depth < REVIEWED_MOVES && statusOf(game) === 'playing') {
      const moves = movesIn(game);
      game = after(game, moves[(deal * 31 + game.point.depth ** 2) % moves.length]);
    }
    const whole = game.point.depth === REVIEWED_MOVES || statusOf(game) === 'lost';
    if (whole && solve(rules, game.point.position, { nodes: NODES }).verdict !== 'winnable') yield game;
  }
}

async function open(page: Page, game: AnyGame): Promise<void> {
  await page.goto('about:blank');
  await page.goto(`/replay/#${formatLink(buildTree(game))}`);
  await page.locator('[data-card]').first().waitFor();
}

/** Moves the scrubber from end to end, one step a frame. Returns the mean time from frame to frame. */
function sweep(page: Page): Promise<number> {
  return page.getByRole('slider').evaluate(async (scrubber: HTMLInputElement, frames) => {
    const start = await new Promise(requestAnimationFrame);
    let now = start;
    for (let frame = 1; frame <= frames; frame++) {
      scrubber.valueAsNumber = (frame / frames) * Number(scrubber.max);
      scrubber.dispatchEvent(new Event('input', { bubbles: true }));
      now = await new Promise(requestAnimationFrame);
    }
    return (now - start) / frames;
  }, FRAMES);
}

for (const rules of TIMED_GAMES) {
  test(`scrubbing in ${rules.title}`, async ({ page }) => {
    const game = longGame(rules);
    const name = `${rules.title}: frame while scrubbing ${game.point.depth} moves, mean`;
    await open(page, game);
    report(`${name}, not slowed`, Math.round(await sweep(page)), 17, 'ms');
    await slowDown(page);
    report(name, Math.round(await sweep(page)), 17, 'ms');
  });

  test(`reviews in ${rules.title}`, async ({ page }) => {
    await slowDown(page);
    // Each starts with a cold worker. One that ends undecided counts for all its time.
    const awaited = ['[data-lesson]', '[data-losing-move]'].map((selector) => `${selector}, [data-stage="done"]`);
    const times: number[][] = [];
    let found = 0;
    for (const game of lostGames(rules)) {
      await open(page, game);
      times.push(await timesUntil(page, '[data-review]', awaited));
      found += await page.locator('[data-losing-move]').count();
      if (times.length === REVIEWS) break;
    }
    const [lesson, losing] = awaited.map((_, index) => times.map((each) => each[index]));
    const name = `${rules.title}: losing move (found in ${found} of ${REVIEWS} games)`;
    report(`${name}, median`, percentile(losing, 0.5), 1000, 'ms');
    report(`${name}, p95`, percentile(losing, 0.95), 5000, 'ms');
    report(`${rules.title}: the lesson, p95`, percentile(lesson, 0.95), 2000, 'ms');
  });
}
