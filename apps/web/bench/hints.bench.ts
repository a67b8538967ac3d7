import { test } from '@playwright/test';
import { GAMES, builtInGame, defineGame, gameTitle, houseRulesIn, klondike, withHouseRules } from '@patience/rules';
import type { AnyRules } from '@patience/rules';
import { findDeal } from '@patience/solver';
import { playPath } from '../src/lib/addresses.js';
import { sit } from '../e2e/table.js';
import { DEALS, FIRST_DEAL, SLOWDOWN, percentile, report, slowDown, timeUntil } from './measure.js';

const HINTS_A_DEAL: number = 30;
const READING_MILLISECONDS: number = 400;

/** Every built-in game, the house rules that change how hints are found, and custom games that suit no special model. */
const MEASURED: readonly AnyRules[] = [
  ...GAMES,
  ...['draw-count=3', 'redeals=0', 'draw-count=3 redeals=2'].map((settings) => withHouseRules(klondike, settings)),
  defineGame({ ...klondike, name: 'with-cells', title: 'With cells', cells: 2, drawCount: 2, build: 'any-suit' }),
  defineGame({ name: 'wide', title: 'Wide', columns: Array(13).fill(4), faceDown: Array(13).fill(1), cells: 1 }),
];

/** Runs in each worker, and adds up the time that it spends on hints. */
function timeHints(): void {
  const post = postMessage;
  let start: number | undefined;
  addEventListener('message', ({ data }) => (start = data.name === 'hint' ? performance.now() : undefined));
  self.postMessage = (reply: { type: string }) => {
    if (start && reply.type === 'answer') console.debug(performance.now() - start);
    post(reply);
  };
}

for (const rules of MEASURED) {
  const title = `${gameTitle(rules)} ${houseRulesIn(rules)}`.trim();
  const target = builtInGame(rules) ? 300 : 1000;
  test(`hints in ${title}`, async ({ page }) => {
    await page.route('**/workers/worker-*.js', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `(${timeHints})();${await response.text()}` });
    });
    await slowDown(page);
    const [times, allSlowed]: number[][] = [[], []];
    for (let count = 0, deal = FIRST_DEAL; count < DEALS; count++, deal++) {
      deal = findDeal(rules, deal)?.deal ?? deal;
      await sit(page, playPath(rules, { deal, rules: houseRulesIn(rules) }));
      await page.waitForFunction(() => document.getAnimations().length === 0);
      for (let hints = 0; hints < HINTS_A_DEAL; hints++) {
        // Autoplay may still be winning the game when Hint is pressed, and then no hint comes.
        const answer = await Promise.race([
          Promise.all([
            timeUntil(page, '[aria-keyshortcuts="H"]', '[role="alert"] button'),
            page.waitForEvent('console', (message) => message.type() === 'debug'),
          ]),
          page.getByRole('region', { name: 'Result' }).waitFor(),
        ]);
        if (!answer) break;
        const [waited, logged] = answer;
        times.push(waited);
        allSlowed.push(waited + (SLOWDOWN - 1) * Number(logged.text()));
        await page.keyboard.press('h');
        await page.waitForTimeout(READING_MILLISECONDS);
        if (await page.locator('[role="alert"] button, [aria-label="Result"]').count()) break;
      }
    }
    const name = `${title}: hint, p95 of ${times.length}`;
    report(name, percentile(times, 0.95), target, 'ms');
    report(`${name}, counting the worker's time ${SLOWDOWN} times`, percentile(allSlowed, 0.95), target, 'ms');
  });
}
