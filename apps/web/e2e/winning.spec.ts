import { expect, type Page } from '@playwright/test';
import { newGame, statusOf, type Game } from '@patience/engine';
import { finishingMoves, isCardMove, pasSeul, somerset, splitMove, type Move } from '@patience/rules';
import { expectStatistics, sitAt, storedGame } from './store.js';
import { PHONE, after, button, drag, expectShown, figure, link } from './table.js';
import { pointsOf, prefer, saved, sit, test, touchDrag, winningMoves } from './table.js';

const won = (page: Page) => expect(page.getByRole('status').getByRole('heading')).toHaveText('You won');

async function stepThroughReplay(page: Page, start: Game, moves: Move[]) {
  await expectShown(page, after(start));
  for (const count of [1, 2, 3]) {
    await button(page, 'Forward').click();
    await expectShown(page, after(start, ...moves.slice(0, count)));
  }
  await button(page, 'Last').click();
  await expectShown(page, after(start, ...moves));
  await button(page, 'Back').click();
  await expectShown(page, after(start, ...moves.slice(0, -1)));
}

async function openReplay(page: Page) {
  await link(page, 'Replay').click();
  await button(page, 'First').click({ force: true });
}

/** The moves that win Somerset's deal 2, as far as the first position that can finish itself. */
function untilSure(): Move[] {
  const moves = winningMoves(somerset, 2);
  let game = newGame(somerset, 2);
  const last = moves.findIndex((move) => finishingMoves(somerset, (game = after(game, move)).point.position));
  return moves.slice(0, last + 1);
}

test('Somerset is won by mouse, and its replay steps through the game', async ({ page }) => {
  const played = untilSure();
  const moves = [...played, ...finishingMoves(somerset, after(newGame(somerset, 2), ...played).point.position)!];
  await prefer(page, { autoplay: false });
  await sit(page, '/play/somerset?deal=2');
  await drag(page, ...played);
  await button(page, 'Finish the game').click();
  await won(page);
  await openReplay(page);
  await stepThroughReplay(page, newGame(somerset, 2), moves);
});

test('Pas Seul is learnt and won by keyboard and announcements alone', async ({ page }) => {
  const press = (key: string) => page.keyboard.press(key);
  const focused = () =>
    page.evaluate(() => ({ ...document.activeElement!.closest<HTMLElement>('[data-in],[data-pile]')?.dataset }));
  const moves = winningMoves(pasSeul, 100059);
  await prefer(page, { autoplay: false });
  await sit(page, '/play/pas-seul?deal=100059');

  await press('m');
  while (!(await button(page, 'How to play').evaluate((item) => item.matches(':focus')))) await press('Tab');
  await press('Enter');
  await expect(page.getByRole('dialog', { name: 'How to play Pas Seul' })).toContainText('Aces go home by themselves.');
  await press('Escape');
  // A dialog is hidden at once, but gives the focus back only when it is removed.
  await expect(page.locator('dialog')).toHaveCount(0);
  while (Object.keys(await focused()).length === 0) await press('Tab');

  const order = await page.locator('[data-pile]').evaluateAll((piles) => piles.map(({ dataset }) => dataset.pile));
  let game = newGame(pasSeul, 100059);
  for (const move of moves) {
    if (!isCardMove(move)) {
      await press('d');
    } else {
      const { card } = splitMove(move);
      const { columns } = game.point.position;
      const column = columns.findIndex((cards) => cards.includes(card));
      const here = await focused();
      const way = order.indexOf(column < 0 ? 'waste' : String(column + 1)) - order.indexOf(here.in ?? here.pile);
      const up = column < 0 ? 0 : columns[column].length - 1 - columns[column].indexOf(card);
      const keys = [...Array(Math.abs(way)).fill(way > 0 ? 'ArrowRight' : 'ArrowLeft'), ...Array(up).fill('ArrowUp')];
      for (const key of [...keys, move[3]]) await press(key);
    }
    game = after(game, move);
    const words = move === 'draw' ? /Drew|Turned up/ : move.endsWith('f') ? / foundation/ : ` to column ${move[3]}`;
    await expect
      .poll(() => page.locator('[role=application] [aria-live]').textContent(), { intervals: [10] })
      .toMatch(words);
  }
  await won(page);
  await openReplay(page);
  await stepThroughReplay(page, newGame(pasSeul, 100059), moves);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('the tap after a flicked card is not spent on stopping a fling', async ({ page }) => {
    await prefer(page, { autoplay: false });
    await sit(page, '/play/somerset?deal=2');
    const [from, to] = await pointsOf(page, winningMoves(somerset, 2)[0]);
    const input = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    for (const step of [0, 1, 2, 3, 4, 5, 6]) {
      const [x, y] = (['x', 'y'] as const).map((axis) => from[axis] + ((to[axis] - from[axis]) * step) / 6);
      const type = step === 0 ? 'touchStart' : 'touchMove';
      await input.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }], timestamp: start + step / 500 });
    }
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: start + 6 / 500 });
    await expect(figure(page, 'Moves')).toHaveText('1');
    // This pause is part of the gesture: a finger comes down again while a fling would still be under way.
    await page.waitForTimeout(200);
    await button(page, 'Undo').tap();
    await expect(figure(page, 'Moves')).toHaveText('0');
  });

  test('cards are dragged and drawn by touch, and the page never scrolls', async ({ page }) => {
    const moves = winningMoves(pasSeul, 100059).slice(0, 12);
    await prefer(page, { autoplay: false });
    await sit(page, '/play/pas-seul?deal=100059');
    for (const move of moves) await touchDrag(page, move);
    await expectShown(page, after(newGame(pasSeul, 100059), ...moves));
    await button(page, 'Undo').tap();
    await expectShown(page, after(newGame(pasSeul, 100059), ...moves.slice(0, -1)));

    for (const screen of [PHONE, { width: 844, height: 390 }, { width: 1440, height: 900 }]) {
      await page.setViewportSize(screen);
      const table = (await page.getByRole('application').boundingBox())!;
      expect((table.width * table.height) / (screen.width * screen.height)).toBeGreaterThan(0.84);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(screen.height);
    }
  });
});

test('with autoplay off, a sure win is a win even if it is left for a new deal', async ({ page }) => {
  await prefer(page, { autoplay: false });
  await sitAt(page, after(newGame(somerset, 2), ...untilSure()));
  await button(page, 'New deal').click();
  await expect(figure(page, 'Moves')).toHaveText('0');
  await expectStatistics(page, 'Somerset', { Played: 1, Won: 1 });
});

test('a win has one time, with all the time that was played, whatever is undone after it', async ({ page }) => {
  const moves = untilSure();
  await page.clock.install();
  await sitAt(page, after(newGame(somerset, 2), ...moves.slice(0, -1)));
  await page.clock.fastForward('10:00');
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText(/^10:/);
  await drag(page, moves.at(-1)!);
  await won(page);
  const time = await page.getByRole('timer').innerText();
  await button(page, 'Undo').click();
  await page.clock.fastForward('05:00');
  await button(page, 'Redo').click();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(`moves in ${time}.`);
  await expect(page.getByRole('timer')).toHaveText(time);

  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await button(page, 'Menu').click();
  await button(page, 'Resign').click();
  await expect(page.getByRole('dialog')).toContainText('Your win stays on record');
  await button(page, 'Resign').click();
  await expectStatistics(page, 'Somerset', { Played: 1, Won: 1, 'Best time': time });
});

test('leaving during the automatic finish counts as one win, whatever follows', async ({ page }) => {
  const moves = untilSure();
  const [game, move] = [after(newGame(somerset, 2), ...moves.slice(0, -1)), moves.at(-1)!];
  const statistics = async () => {
    await page.goto('/statistics/');
    const panel = page.getByRole('region', { name: 'Somerset' });
    await expect(figure(panel, 'Played')).toHaveText('1');
    await expect(figure(panel, 'Won')).toHaveText('1');
  };
  await sitAt(page, game);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await drag(page, move);
  await statistics();

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await sit(page, '/play/somerset/?id=game-0');
  await won(page);
  await button(page, 'Undo').click();
  await button(page, 'Redo').click();
  await won(page);
  await button(page, 'Undo').click();
  await saved(page);
  expect(statusOf(await storedGame(page))).toBe('playing');
  await statistics();
});
