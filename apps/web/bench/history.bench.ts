import { test } from '@playwright/test';
import { newGame } from '@patience/engine';
import { MAIN_GAMES } from '@patience/rules';
import { findDeal } from '@patience/solver';
import { writeFileSync } from 'node:fs';
import { exportOf } from '../e2e/store.js';
import { after, button, sit, winningMoves } from '../e2e/table.js';
import { percentile, report, slowDown, timeUntil } from './measure.js';

const STORED: number = Number(process.env.GAMES ?? 5000);
const TARGET: number = STORED > 5000 ? 500 : 300;
const OPENINGS: number = 5;

test('history and statistics', async ({ page }) => {
  const kinds = MAIN_GAMES.flatMap((rules) => {
    const deal = findDeal(rules, 1)?.deal ?? 1;
    const moves = winningMoves(rules, deal);
    return [moves, moves.slice(0, 30)].map((played) => after(newGame(rules, deal), ...played));
  });
  const file = test.info().outputPath('games.jsonl');
  writeFileSync(file, exportOf(Array.from({ length: STORED }, (_, index) => kinds[index % kinds.length])));
  await page.goto('/history/');
  for (const [name, start, outcome] of [
    ['Import', () => page.locator('input[type="file"]').setInputFiles(file), `Added ${STORED} games.`],
    ['Export', () => button(page, 'Export').click(), `Exported ${STORED} games.`],
  ] as const) {
    const began = Date.now();
    await start();
    await page.getByText(outcome).waitFor();
    report(`${name} ${STORED} games, not slowed`, Date.now() - began, 20_000, 'ms');
  }

  await slowDown(page);
  for (const [name, clicked, drawn] of [
    ['the home page', 'nav a', 'main a.panel'],
    ['history', 'nav a[href$="history/"]', '[aria-label="Games"] li'],
    ['statistics', 'nav a[href$="statistics/"]', 'dd'],
  ]) {
    const times: number[] = [];
    for (let opening = 0; opening < OPENINGS; opening++) {
      // Players look at their statistics after a game, when not all of them can be cached.
      await sit(page, `/play/pas-seul/?deal=${1 + opening}`);
      await page.keyboard.press('d');
      await page.locator('[data-saved="true"]').waitFor();
      // From a page that reads no games, freshly loaded, so that nothing is left in memory.
      await page.goto('/replay/');
      await button(page, 'Open').waitFor();
      await page.waitForLoadState('networkidle');
      times.push(await timeUntil(page, clicked, drawn));
    }
    report(`Open ${name} with ${STORED} games, median of ${OPENINGS}`, percentile(times, 0.5), TARGET, 'ms');
  }
});
