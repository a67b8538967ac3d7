// The games that are written in code.
import { expect, type Page } from '@playwright/test';
import { newGame, type AnyGame } from '@patience/engine';
import { GAMES, golf, howToPlay, isBuilder, legalMoves, locateMove, spider } from '@patience/rules';
import { withHouseRules, type Move } from '@patience/rules';
import { findDeal, judgeMove } from '@patience/solver';
import { restoreStore } from './frozen.js';
import { expectStatistics, exportOf, fixture, importText, inStore, rows, sitAt } from './store.js';
import {
  after,
  button,
  dealt,
  figure,
  link,
  pilesIn,
  pointsIn,
  saved,
  sit,
  stroke,
  test,
  winningMoves,
} from './table.js';

const IN_CODE = GAMES.filter((rules) => !isBuilder(rules));
const ALL_GAMES_SCRIPT = /Build runs from king down to ace/;

/** Drags each move's card to its pile or its partner, or taps the stock. */
async function play(page: Page, game: AnyGame, ...moves: Move[]): Promise<AnyGame> {
  for (const move of moves) {
    await stroke(page, await pointsIn(page, game, move));
    game = after(game, move);
    await expect(figure(page, 'Moves'), move).toHaveText(String(game.point.depth));
  }
  return game;
}

for (const rules of IN_CODE) {
  test(`${rules.title} is played to a win across a reload, and counted @long`, async ({ page }) => {
    const { deal } = findDeal(rules, 1)!;
    const moves = winningMoves(rules, deal);
    const ending = moves.splice(-12);
    const game = after(newGame(rules, deal), ...moves);
    await sitAt(page, game);
    const halfway = await play(page, game, ...ending.slice(0, 6));
    await saved(page);
    await page.reload();
    await dealt(page);
    await play(page, halfway, ...ending.slice(6));
    await expect(page.getByRole('heading', { name: 'You won' })).toBeVisible();
    await saved(page);
    await expectStatistics(page, rules === spider ? 'Spider, 1 suit' : rules.title, { Played: 1, Won: 1 });
  });
}

test('an address deals Spider with two suits, whose hint can be played and whose link opens', async ({ page }) => {
  await sit(page, '/play/spider?deal=3&rules=suits=2');
  await play(page, newGame(withHouseRules(spider, 'suits=2'), 3), 'draw');
  await button(page, 'Hint').click();
  await button(page, 'Play it').click();
  await expect(figure(page, 'Moves')).toHaveText('2');
  await button(page, 'Menu').click();
  await button(page, 'Share').click();
  await page.goto(await page.getByLabel('Link').inputValue());
  await expect(page.getByText('suits: 2')).toBeVisible();
});

test('a review of Golf names the losing move, and judges another try @long', async ({ page }) => {
  const { deal } = findDeal(golf, 1)!;
  const win = winningMoves(golf, deal);
  const losingAfter = (count: number) => {
    const { position } = after(newGame(golf, deal), ...win.slice(0, count)).point;
    return legalMoves(golf, position).find((move) => judgeMove(golf, position, move) === 'unwinnable');
  };
  const depth = [...win.keys()].findLast(losingAfter)!;
  const before = after(newGame(golf, deal), ...win.slice(0, depth));
  await importText(page, exportOf([after(before, losingAfter(depth)!)]));
  await expect(rows(page)).toHaveCount(1);
  await page.goto('/replay/?game=game-0&review');
  await expect(page.getByRole('region', { name: 'Review' })).toHaveAttribute('data-losing-move', String(depth + 1));
  await page.getByText('With every card known', { exact: true }).click();
  await button(page, 'Try again from here').click();
  const { source } = locateMove(win[depth], pilesIn(before));
  await page.locator(source ? `[data-card="${source.card}"]` : '[data-pile="stock"]').click({ force: true });
  await expect(page.getByText('Well found!')).toBeVisible();
});

test('starting Pas Seul loads the rules of no other family', async ({ page }) => {
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => /(?<!\/workers\/.*)\.js$/.test(response.url()) && scripts.push(response.text()));
  const loaded = async () => {
    const text = (await Promise.all(scripts)).join();
    // The last words of a game's aim are plain text in its script.
    return IN_CODE.filter((rules) => text.includes(howToPlay(rules)[0].slice(-25)));
  };
  await page.goto('/');
  await link(page, 'Play Pas Seul').click();
  await dealt(page);
  expect(await loaded()).toHaveLength(0);
  await link(page, 'Home').click();
  await link(page, 'Play Spider').click();
  await dealt(page);
  expect(await loaded()).toHaveLength(IN_CODE.length);
});

test('a stored game is not taken for damaged when its rules cannot be loaded, or are unknown', async ({ page }) => {
  await sitAt(page, after(newGame(spider, 1), 'draw'));
  let refused = false;
  await page.route('**/chunks/*.js', async (route) => {
    const response = await route.fetch();
    if (!ALL_GAMES_SCRIPT.test(await response.text())) return route.fulfill({ response });
    refused = true;
    return route.abort();
  });
  await sit(page, '/play/somerset/?id=game-0&deal=1');
  expect(refused).toBe(true);
  await page.unrouteAll({ behavior: 'ignoreErrors' });

  const [[deal, ...rest]] = (await inStore(page, 'events', 'getAll', undefined)).filter((events) =>
    JSON.stringify(events).includes('spider'),
  ) as object[][];
  await inStore(
    page,
    'events',
    'put',
    [{ ...deal, rules: { family: 'clock', houseRules: '' } }, ...rest],
    ['game-0', 0],
  );
  await page.goto('/history/');
  await expect(rows(page)).toHaveText([/has no game "clock". It is\s+kept/]);
  expect(await inStore(page, 'games', 'getAll', 'game-0')).toEqual([expect.not.objectContaining({ damaged: true })]);
});

const FROZEN = {
  store: (page: Page) => restoreStore(page, 'families/store.jsonl', 4),
  async export(page: Page) {
    await importText(page, fixture('families/export.jsonl'));
    await expect(page.getByRole('status')).toContainText('Added 5 games.');
  },
};

for (const [way, bringIn] of Object.entries(FROZEN)) {
  test(`a frozen ${way} has its games of every family`, async ({ page }) => {
    await bringIn(page);
    await expectStatistics(page, 'Golf', { Played: 1, Won: 1 });
    for (const title of ['Spider', 'Pyramid', 'TriPeaks', 'Yukon']) {
      await page.goto('/history/');
      await page.getByRole('link', { name: `Continue ${title}` }).click();
      await expect(figure(page, 'Moves')).toHaveText('3');
    }
  });
}

test('on a phone on its side, rules that have no pictures beside them take the whole sheet', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await sit(page, '/play/golf/?deal=1');
  await button(page, 'Menu').click();
  await button(page, 'How to play').click();
  expect((await page.getByRole('dialog').getByRole('list').boundingBox())?.width).toBeGreaterThan(500);
});
