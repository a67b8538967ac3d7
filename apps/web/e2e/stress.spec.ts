// STRESS=3000 makes this a long run, and SEED another one.
import { expect, type Page } from '@playwright/test';
import { eventsOf } from '@patience/engine';
import { MAIN_GAMES } from '@patience/rules';
import { seeded } from './positions.js';
import { fillStore, storedGame } from './store.js';
import { PHONE, button, expectShown, figure, idOf, sit, test } from './table.js';

const INPUTS = Number(process.env.STRESS ?? 120);
const SEED = Number(process.env.SEED ?? 1);
const ROUND = 40;
const KEYS = 'ArrowLeft ArrowRight ArrowUp ArrowDown Enter Space Escape 1 2 3 4 5 6 f d d z z y h h'.split(' ');

test.use({ viewport: PHONE, firstVisit: true, contextOptions: { reducedMotion: 'no-preference' } });
test.setTimeout(120_000 + INPUTS * 1000);

async function flail(page: Page, random: (below: number) => number) {
  // The cards lie in this part of the screen, clear of the links that leave the table.
  const spot = () => [random(PHONE.width), 50 + random(280)] as const;
  const kind = random(3);
  if (kind === 0) return page.mouse.click(...spot());
  if (kind === 1) return page.keyboard.press(KEYS[random(KEYS.length)]);
  await page.mouse.move(...spot());
  await page.mouse.down();
  await page.mouse.move(...spot());
  if (random(4) === 0) await page.keyboard.press(KEYS[random(KEYS.length)]);
  return page.mouse.up();
}

/** Presses Retry, if a write was refused. The refusal and its notice may both be still on their way. */
function saveAgain(page: Page) {
  return expect(async () => {
    await button(page, 'Retry').evaluateAll((buttons: HTMLElement[]) => buttons[0]?.click());
    await expect(page.locator('[data-saved="true"]')).toBeVisible({ timeout: 500 });
  }).toPass();
}

async function kill(page: Page) {
  const tools = await page.context().newCDPSession(page);
  // The tab dies before it can answer.
  tools.send('Page.crash').catch(() => {});
  await page.waitForEvent('crash');
  await page.close();
}

for (const { name, title } of MAIN_GAMES) {
  test(`${title} survives random input, a full store, and killed workers and tabs @long`, async ({ context }) => {
    const random = seeded(SEED);
    let page = await context.newPage();
    await sit(page, `/play/${name}?deal=${SEED + 1}`);
    const [address, id] = [page.url(), idOf(page)];
    const flailAWhile = async (inputs: number) => {
      for (let input = 0; input < inputs; input++) await flail(page, random);
    };

    for (let round = 0; round < INPUTS / ROUND; round++) {
      await fillStore(page, round % 3 === 1);
      await flailAWhile(ROUND / 2);
      for (const worker of page.workers()) worker.evaluate('close()').catch(() => {});
      await flailAWhile(ROUND / 2);
      await fillStore(page, false);
      await saveAgain(page);
      const before = await storedGame(page, id);
      await expectShown(page, before);
      await expect(figure(page, 'Moves')).toHaveText(String(before.point.depth));
      if (round % 3 !== 2) continue;

      await flailAWhile(random(10));
      await kill(page);
      page = await context.newPage();
      await sit(page, address);
      const since = await storedGame(page, id);
      expect(eventsOf(since).slice(0, before.log.length)).toEqual(eventsOf(before));
      await expectShown(page, since);
    }
    expect((await storedGame(page, id)).log.length).toBeGreaterThan(INPUTS / ROUND);
  });
}
