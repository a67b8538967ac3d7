import { expect, test } from '@playwright/test';
import { newGame } from '@patience/engine';
import { GAMES } from '@patience/rules';
import { findDeal } from '@patience/solver';
import { exportOf, importText } from '../e2e/store.js';
import { after, winningMoves } from '../e2e/table.js';
import { percentile, report, slowDown, timeUntil } from './measure.js';

const STORED: number = Number(process.env.GAMES ?? 5000);
const OPENINGS: number = 5;

test('history and statistics', async ({ page }) => {
  const kinds = GAMES.flatMap((rules) => {
    const deal = findDeal(rules, 1)?.deal ?? 1;
    const moves = winningMoves(rules, deal);
    return [moves, moves.slice(0, 30)].map((played) => after(newGame(rules, deal), ...played));
  });
  const start = Date.now();
  await importText(page, exportOf(Array.from({ length: STORED }, (_, index) => kinds[index % kinds.length])));
  await expect(page.getByRole('status')).toHaveText(`Added ${STORED} games.`, { timeout: 600_000 });
  console.log(`Imported ${STORED} games in ${Date.now() - start} ms, at full speed`);

  await slowDown(page);
  for (const [name, drawn] of [
    ['history', '[aria-label="Games"] li'],
    ['statistics', 'dd'],
  ]) {
    const times: number[] = [];
    for (let opening = 0; opening < OPENINGS; opening++) {
      // From a page that reads no games, freshly loaded, so that nothing is left in memory.
      await page.goto('/replay/');
      await page.waitForLoadState('networkidle');
      times.push(await timeUntil(page, `nav a[href$="${name}/"]`, drawn));
    }
    report(`Open ${name} with ${STORED} games, median of ${OPENINGS}`, percentile(times, 0.5), 300, 'ms');
  }
});
