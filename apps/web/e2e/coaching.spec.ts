// Plans, odds and reasons.
import { expect, type Page } from '@playwright/test';
import { eventsOf, newGame, statusOf, type AnyGame, type Game } from '@patience/engine';
import { readGame } from '@patience/replay';
import {
  cardLabel,
  klondike,
  legalMoves,
  pasSeul,
  pyramid,
  somerset,
  spider,
  viewOf,
  withHouseRules,
} from '@patience/rules';
import { firstStep, percent, playedLine, recentViews } from '@patience/session';
import { hint, isDeadEnd, oddsOf, review as reviewOf, viewsNeeded } from '@patience/solver';
import type { Hint, Lesson } from '@patience/solver';
import { audit } from './audit.js';
import { wander } from './positions.js';
import { THROWN_AWAY, linkTo, review } from './replay.js';
import { exportOf, importText, sitAt, storedGame } from './store.js';
import { PHONE, after, button, card, drag, expectShown, figure, link, prefer, said, saved, test } from './table.js';

/** Pas Seul, lost by its last move. That leaves 5♥, which is still face down, no way to take 4♠. */
const BURIED = `[Game "pas-seul"] [Deal "100016"] 7D-6 TD-3 JC-5 6H-2 draw 7S-1 JS-2 9H-3 draw draw 8C-3 6C-3 8D-6 9C-5 draw
  2D-6 draw draw TD-2 draw draw 7S-4 draw draw TD-5 draw draw QC-1 draw draw TD-2 draw draw 7S-2 draw draw 2S-f draw draw
  7S-4 draw draw TH-5 draw draw`;

const lit = (page: Page) => page.locator('[data-in]:has([data-mark="lit"])');
const options = (page: Page) => page.getByRole('group', { name: 'Chance of winning' }).getByRole('button');

/** A hint whose plan moves two cards and then goes on to a hidden one. */
const withPlan = () =>
  withHint(newGame(pasSeul, 100017), (advice) => advice.plan.length > 1 && !advice.plan.includes('draw'));

/** Runs in the page, and names the cards that an element overlaps. */
function cardsUnder(element: Element) {
  const { top, right, bottom, left } = element.getBoundingClientRect();
  return [...document.querySelectorAll<HTMLElement>('[data-card], [data-pile]')]
    .filter((each) => {
      const box = each.getBoundingClientRect();
      return box.top < bottom && box.bottom > top && box.left < right && box.right > left;
    })
    .map(({ dataset }) => dataset.card ?? dataset.pile);
}

test("a hint's plan is stepped through without changing the game or showing a hidden card @long", async ({ page }) => {
  const { game, plan, reason } = withPlan();
  await page.setViewportSize(PHONE);
  await prefer(page, { autoplay: false });
  await sitAt(page, game);
  await button(page, 'Hint').click();
  await expect(said(page)).toContainText(reason);
  for (const step of plan.keys()) {
    await button(page, step === 0 ? 'Plan' : 'Next').click();
    await expectShown(page, after(game, ...plan.slice(0, step)));
  }
  await audit(page);
  const { columns, faceDown, stock } = game.point.position;
  const hidden = [...stock, ...columns.flatMap((cards, index) => cards.slice(0, faceDown[index]))];
  expect(await page.locator('main').innerHTML()).not.toMatch(new RegExp(`["\\s-](${hidden.join('|')})["\\s]`));
  await button(page, 'Back to the game').click({ position: { x: 30, y: 30 } });
  await expectShown(page, game);
  await saved(page);
  expect(eventsOf(await storedGame(page), game.log.length).map(({ type }) => type)).toEqual(['assist']);

  await page.keyboard.press('p');
  await page.keyboard.press('p');
  await page.keyboard.press('h');
  await expectShown(page, after(game, plan[0]));
});

test('a hint gives the odds of each move worth a thought, and any of them can be played @long', async ({ page }) => {
  const { game } = withPlan();
  const odds = oddsOf(pasSeul, ...recentViews(game, viewsNeeded));
  await prefer(page, { autoplay: false });
  await sitAt(page, game);
  await button(page, 'Hint').click();
  await button(page, 'Play it').waitFor();
  await expect(options(page)).toHaveCount(0);
  await button(page, 'Chances').click();
  await expect(options(page)).toContainText(odds.map(({ chance }) => percent(chance!)));
  await page.keyboard.press('Escape');
  await expect(options(page)).toHaveCount(0);
  await button(page, 'Hint').click();
  await button(page, 'Chances').click();
  await options(page).nth(1).click();
  await expect(said(page)).toContainText(odds[1].reason);
  await button(page, 'Play it').click();
  await expectShown(page, after(game, odds[1].move));
  await expect(figure(page, 'Moves')).toHaveText(String(game.point.depth + 1));
});

/** The first position along the hints of a deal whose hint passes a test. */
function withHint<G extends AnyGame>(game: G, wanted: (advice: Hint & Lesson, game: G) => boolean) {
  for (;;) {
    const advice = hint(game.rules, ...recentViews(game, viewsNeeded));
    if (advice.kind !== 'move') throw new Error('no hint was as wanted');
    if (wanted(advice, game)) return { game, ...advice };
    game = after(game, advice.move);
  }
}

const LONG_COLUMNS = {
  'Klondike, with the longest kind of hint': () =>
    withHint(newGame(klondike, 5), ({ reason }, { point }) => point.depth > 40 && reason.split(' ').length > 15).game,
  Spider: () => after(newGame(withHouseRules(spider, 'suits=4'), 1), ...Array(4).fill('draw')),
  Pyramid: () => newGame(pyramid, 1),
};

for (const [name, make] of Object.entries(LONG_COLUMNS)) {
  test(`a hint, its plan and its chances cover no card, nor Pause, in ${name}`, async ({ page }) => {
    await prefer(page, { autoplay: false });
    await sitAt(page, make());
    await button(page, 'Hint').click();
    await page.locator('.details').waitFor({ state: 'attached' });
    const expectClear = async () => {
      for (const size of [PHONE, { width: 640, height: 360 }, { width: 1440, height: 900 }]) {
        await page.setViewportSize(size);
        await expect.poll(() => page.locator('.messages').evaluate(cardsUnder)).toEqual([]);
        await button(page, 'Pause').click({ trial: true });
      }
    };
    await expectClear();
    if (!name.startsWith('Klondike')) return;
    await button(page, 'Chances').click();
    await options(page).first().click({ trial: true });
    await expectClear();
    await button(page, 'Chances').click();
    await button(page, 'Plan').click();
    await expectClear();
  });
}

test('a run of draws is one step of a plan, and is played at once', async ({ page }) => {
  const seen = after(newGame(klondike, 5), ...Array(24).fill('draw'));
  const { game, plan, reason } = withHint(seen, (advice) => advice.move === 'draw' && advice.plan[1] === 'draw');
  const drawn = after(game, ...firstStep(plan));
  const step = `Draw to ${cardLabel(drawn.point.position.waste.at(-1)!)}`;
  expect(reason).toContain(step);
  await prefer(page, { autoplay: false });
  await sitAt(page, game);
  await button(page, 'Hint').click();
  await button(page, 'Plan').click();
  await expect(page.locator('.details')).toContainText(step);
  await button(page, 'Previous step').click();
  await button(page, 'Play it').click();
  await expectShown(page, drawn);
});

test('before any move, a hint that finds no win offers no way back', async ({ page }) => {
  await sitAt(page, newGame(somerset, 1));
  await button(page, 'Hint').click();
  await expect(said(page)).toHaveText('This game cannot be won from here.');
});

test('a dead end that has been hidden stays hidden through later moves, and can be brought back', async ({ page }) => {
  const isDead = ({ point }: Game) => isDeadEnd(somerset, viewOf(point.position));
  const next = (game: Game) => legalMoves(somerset, game.point.position)[0];
  const goesOn = (game: Game) => statusOf(game) === 'playing' && statusOf(after(game, next(game))) === 'playing';
  const dead = wander(somerset, 2, (game) => goesOn(game) && isDead(game));
  await prefer(page, { autoplay: false });
  await sitAt(page, dead);
  await button(page, 'Hide and look at the table').click();
  await drag(page, next(dead));
  await expectShown(page, after(dead, next(dead)));
  await button(page, 'Dead end: what now?').click();
  await expect(link(page, 'Review')).toBeVisible();
});

test('a dead end has one way back, and a hint brings it into sight again', async ({ page }) => {
  await sitAt(
    page,
    wander(somerset, 2, (game) => statusOf(game) === 'playing' && isDeadEnd(somerset, viewOf(game.point.position))),
  );
  await button(page, 'Hide and look at the table').click();
  for (let asked = 0; asked < 2; asked++) {
    await page.keyboard.press('h');
    await expect(page.getByRole('region', { name: 'Result' })).toContainText('Dead end');
  }
  await expect(button(page, 'Back to last winnable')).toHaveCount(1);
  await expect(said(page)).toHaveCount(0);
});

test('a review lights its lesson, says why on request, plays what wins, and can be closed on a phone @long', async ({
  page,
}) => {
  const [start, moves] = playedLine(readGame(THROWN_AWAY));
  const { lesson, why, alternative } = reviewOf(somerset, start, moves);
  await page.setViewportSize(PHONE);
  await page.goto(linkTo(THROWN_AWAY, '?review'));
  await expect(page.getByText(lesson!.text)).toBeInViewport({ ratio: 1 });
  for (const named of lesson!.cards) await expect(card(page, named).locator('[data-mark]')).toHaveCount(1);
  await expect(review(page)).not.toContainText(why!.text);
  await page.getByText('Why it lost').click();
  await expect(page.getByText(why!.text)).toBeInViewport();
  await expect(lit(page)).toHaveCount(why!.cards.length);
  await page.getByText(alternative!.text).getByRole('button').click();
  await button(page, 'Last').click();
  await expectShown(page, after(newGame(somerset, 9), ...moves.slice(0, 2), ...alternative!.moves));
  await expect(page.getByText('Your changes are not saved')).toBeHidden();

  await button(page, 'Close the review').click();
  await expect(review(page).or(lit(page))).toHaveCount(0);
  await button(page, 'Back to the main line').click();
  await button(page, 'Review this game').click();
  await expect(review(page)).toContainText(lesson!.text);
});

test("a review's chart has one arrow, at the lesson, and no unseen card is named until asked @long", async ({
  page,
}) => {
  const game = readGame(BURIED);
  const { lesson, odds, why } = reviewOf(pasSeul, ...playedLine(game));
  await page.setViewportSize(PHONE);
  await importText(page, exportOf([game]));
  await page.getByText('Added 1 game').waitFor();
  await page.goto('/replay/?game=game-0&review');
  await expect(review(page)).toContainText(lesson!.text);
  const chart = page.getByRole('img', { name: new RegExp(`at the deal; move ${lesson!.played} took it from`) });
  await expect(chart.locator('.drop')).toHaveCount(1);
  await expect(page.getByRole('figure')).toHaveText(`Chance to win: ${percent(odds[lesson!.played - 1].chance!)}`);

  await page.locator('[data-stage="done"]').waitFor();
  await expect(review(page)).not.toContainText(cardLabel('5H'));
  await button(page, 'Last').click();
  await expect(page.getByLabel(/, face down$/)).toHaveCount(0);
  await page.getByText('With every card known', { exact: true }).click();
  await expect(review(page)).toContainText(why!.text);
  await expect(page.getByLabel(/, face down$/)).toHaveAccessibleName('5 of hearts, face down');
  await audit(page);
  await button(page, 'Try again from here').click();
  await expect(lit(page)).toHaveCount(0);
  await button(page, 'Show the answer').click();
  await expect(page.getByText(/keeps the win|Better:/).last()).toBeInViewport({ ratio: 1 });
});
