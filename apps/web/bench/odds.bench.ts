import { test } from '@playwright/test';
import { gameTitle, houseRulesIn, klondike, pasSeul, withHouseRules } from '@patience/rules';
import { playPath } from '../src/lib/addresses.js';
import { prefer, sit } from '../e2e/table.js';
import { DEALS, FIRST_DEAL, percentile, report, slowDown, timeUntil } from './measure.js';

const HINTS_A_DEAL: number = 45;
const [HINT, PLAY, CHANCES] = ['[aria-keyshortcuts="H"]', '[role="alert"] button', '[aria-label="Chances"]'];

for (const rules of [pasSeul, klondike, withHouseRules(klondike, 'draw-count=3')]) {
  const title = `${gameTitle(rules)} ${houseRulesIn(rules)}`.trim();
  test(`odds in ${title}`, async ({ page }) => {
    await prefer(page, { autoplay: false });
    await slowDown(page);
    const odds: number[] = [];
    const [hurriedMoves, calmMoves]: number[][] = [[], []];
    for (let deal = FIRST_DEAL; deal < FIRST_DEAL + DEALS; deal++) {
      await sit(page, playPath(rules, { deal, rules: houseRulesIn(rules) }));
      for (let hints = 0; hints < HINTS_A_DEAL; hints++) {
        await page.waitForFunction(() => document.getAnimations().length === 0);
        if (await page.getByRole('region', { name: 'Result' }).count()) break;
        // Every third move is made while its odds are still being worked out.
        const hurried = hints % 3 === 2;
        const toHint = await timeUntil(page, HINT, PLAY);
        await page.locator('.details').waitFor({ state: 'attached' });
        if (!(await page.locator(CHANCES).count())) break;
        if (hurried) await page.locator(CHANCES).click();
        else odds.push(toHint + (await timeUntil(page, CHANCES, '[data-chance]')));
        const moved = await timeUntil(page, PLAY, '.messages:not(:has(button))');
        (hurried ? hurriedMoves : calmMoves).push(moved);
      }
    }
    report(`${title}: reason and odds, p95 of ${odds.length}`, percentile(odds, 0.95), 1000, 'ms');
    const delay = percentile(hurriedMoves, 0.5) - percentile(calmMoves, 0.5);
    report(`${title}: median move, extra while odds are worked out`, delay, 17, 'ms');
  });
}
