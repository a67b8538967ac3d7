// A player does awkward things at random, and each page is held against a model of the record.
// SEEDS=10..50 runs other seeds, and STEPS=300 makes each run longer.
import { MAIN_GAMES, golf, pyramid, spider, tripeaks, yukon } from '@patience/rules';
import { check } from './model/checks.js';
import { Device } from './model/device.js';
import { startHost, type Host } from './model/host.js';
import { Model } from './model/model.js';
import { Player } from './model/player.js';
import { takeStep, visit } from './model/steps.js';
import { seeded } from './positions.js';
import { prefer, test as base } from './table.js';

const [FIRST, LAST = FIRST] = (process.env.SEEDS ?? '2..3').split('..').map(Number);
const STEPS = Number(process.env.STEPS ?? 15);
const OTHER_GAMES = [golf, tripeaks, spider, pyramid, yukon];

/** Chance seldom goes back to a game that has a result, so every run ends by trying that, between other results. */
const LAST_STEPS = [
  ...[
    'follow a link to a deal',
    'pause',
    'think',
    'resume',
    'new deal',
    'deal from the options',
    'all but win',
    'undo',
  ],
  ...['replay', 'history', 'go back to the oldest loss', 'resign'],
];

const test = base.extend<{ host: Host }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.close();
  },
  baseURL: ({ host }, use) => use(host.address),
});

test.use({ serviceWorkers: 'allow', timezoneId: 'UTC', actionTimeout: 20_000 });
test.setTimeout(120_000 + STEPS * 2000);

for (let seed = FIRST; seed <= LAST; seed++) {
  test(`the clock, history and statistics follow the model, seed ${seed} @long`, async ({ page, context, host }) => {
    const model = new Model(Date.UTC(2026, 10, 28, 12), seed % 2 === 1);
    const games = [MAIN_GAMES, OTHER_GAMES].map((some) => some[seed % some.length]);
    const player = new Player(await Device.start(context, host, model.now), model, seeded(seed), games);
    await prefer(page, { autoplay: model.autoplay, winnableOnly: false });
    player.tabs.push({ page, hidden: false });
    await page.goto('/');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await player.device.setOffline(seed % 3 === 0);

    try {
      // A short run might otherwise never come to its second game.
      await page.goto(`/play/${games[1].name}/?deal=2`);
      await player.arriveAtDeal(games[1], 2);
      await takeStep(player, 'play badly');
      for (let step = 0; step < STEPS; step++) await takeStep(player);
      for (const name of LAST_STEPS) await takeStep(player, name);
      for (const name of ['History', 'Statistics'] as const) {
        await visit(player, name);
        await check(player.tabs[0], model);
      }
    } catch (error) {
      console.log(`Seed ${seed}:\n${player.diary.join('\n')}`);
      throw error;
    }
  });
}
