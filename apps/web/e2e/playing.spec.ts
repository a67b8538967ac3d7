import { expect } from '@playwright/test';
import { newGame, statusOf } from '@patience/engine';
import { legalMoves, pasSeul, safeMove, somerset, viewOf, withHouseRules, type Move } from '@patience/rules';
import { dailyDeal, gradeDeal, isDeadEnd, solve } from '@patience/solver';
import { wander } from './positions.js';
import { setHidden, sitAt, storedGame } from './store.js';
import { after, button, card, dealt, doubleTap, drag, expectShown, figure, idOf, link, pile } from './table.js';
import { PHONE, prefer, said, saved, sit, test, openOptions } from './table.js';

test.describe('on a first visit', () => {
  test.use({ firstVisit: true });

  test('a winnable deal is one click away, with no help from the worker', async ({ page }) => {
    await page.route('**/workers/**', (route) => route.abort());
    await page.goto('/');
    await link(page, 'Play Somerset').click();
    await dealt(page);
    await saved(page);
    expect(solve(somerset, (await storedGame(page)).point.position, { shorten: false }).verdict).toBe('winnable');
    await button(page, 'Hint').click();
    await expect(said(page)).toHaveText('The solver did not answer. Try again.');
  });

  test('the worker prepares deals of the wanted grade, and "any deal" is one switch away @long', async ({ page }) => {
    const shelf = () => page.evaluate(() => JSON.parse(localStorage['patience.1.deals.somerset'] ?? '[]'));
    await sit(page, '/play/somerset?deal=2');
    await expect.poll(shelf, { timeout: 90_000 }).not.toEqual([]);
    const [{ deal, grade }] = await shelf();
    expect(gradeDeal(somerset, deal)).toBe(grade);
    await openOptions(page);
    await page.getByLabel(grade).check();
    await button(page, 'Deal').click();
    await expect(page.getByText(`Deal ${deal} · ${grade}`)).toBeVisible();

    await openOptions(page);
    await page.getByRole('group', { name: 'Deals' }).getByLabel('Any').check();
    await button(page, 'Deal').click();
    await expect(page.getByText(/^Deal \d+$/)).toBeVisible();
  });
});

test('a number gives the cards that the engine deals, and the page names no hidden one', async ({ page }) => {
  const game = newGame(pasSeul, 617);
  await prefer(page, { autoplay: false, houseRules: { 'pas-seul': 'worry-back=on' } });
  await sit(page, '/play/pas-seul?deal=617');
  await expectShown(page, game);
  const { columns, faceDown, stock } = game.point.position;
  const hidden = [...stock, ...columns.flatMap((cards, index) => cards.slice(0, faceDown[index]))];
  expect(await page.locator('main').innerHTML()).not.toMatch(new RegExp(`["\\s-](${hidden.join('|')})["\\s]`));
  await saved(page);
  expect((await storedGame(page)).rules).toEqual(pasSeul);
});

test('undo, redo and restart lose nothing, and a refused move says why', async ({ page }) => {
  const start = newGame(pasSeul, 617);
  await prefer(page, { autoplay: false });
  await sit(page, '/play/pas-seul?deal=617');
  await drag(page, 'draw', 'draw');
  await page.keyboard.press('Control+z');
  await expectShown(page, after(start, 'draw'));
  await button(page, 'Redo').click();
  await expect(figure(page, 'Moves')).toHaveText('2');
  await button(page, 'Menu').click();
  await button(page, 'Restart').click();
  await expectShown(page, start);
  await page.keyboard.press('y');
  await expectShown(page, after(start, 'draw'));

  await sit(page, '/play/somerset?deal=2');
  await drag(page, 'QD-2');
  await expect(said(page)).toHaveText('Q♦ needs a black king; column 2 ends in J♠.');
  await card(page, 'QD').click();
  await expect(said(page)).toHaveText('Q♦ has nowhere to go.');
  await card(page, 'QC').click();
  await expect(said(page)).toHaveText('Q♣ is under J♠, and only one card moves at a time.');
  await expectShown(page, newGame(somerset, 2));
});

test('a deal is chosen by number and house rule, and a bad one is refused', async ({ page }) => {
  await page.goto('/');
  await openOptions(page, 'Pas Seul');
  await expect(page.getByRole('dialog')).toContainText('The hints have won it without peeking');
  await page.getByLabel('Last resort').check();
  await page.getByLabel('Deal number').fill('0');
  await page.keyboard.press('Enter');
  await expect(said(page)).toContainText('A deal is a whole number from 1 to');
  await page.getByLabel('Deal number').fill(' #100,006 ');
  await button(page, 'Deal').click();
  await dealt(page);
  await expectShown(page, newGame(withHouseRules(pasSeul, 'draw=last-resort'), 100006));
  await pile(page, 'stock').click();
  await pile(page, 'stock').click();
  await pile(page, 'stock').click();
  await expect(said(page)).toContainText('Drawing is a last resort; you can still play');

  await page.goto('/play/somerset/?deal=2&rules=draw=last-resort');
  await expect(said(page)).toContainText('Somerset has no house rule "draw"');
});

test("the daily deal is the one for the date on the player's calendar", async ({ browser }) => {
  const page = await browser.newPage({ timezoneId: 'Pacific/Auckland' });
  await page.clock.setFixedTime('2030-03-04T20:00Z');
  await page.goto('/daily/?game=somerset');
  await link(page, 'Play today’s deal').click();
  await expect(page.getByRole('main').getByText('Daily 5 Mar 2030 ·')).toBeVisible();
  await expect(page).toHaveURL(new RegExp(`deal=${dailyDeal(somerset, '2030-03-05')!.deal}&`));
  await page.close();
});

test('autoplay sends a safe card up, and never retakes one that was brought back', async ({ page }) => {
  const game = wander(somerset, 2, ({ point: { position } }) => {
    const safe = safeMove(somerset, position);
    return safe?.[0] === 'A' && position.columns.some((cards) => cards.length === 0);
  });
  const safe = safeMove(somerset, game.point.position)!;
  const ace = safe.slice(0, 2);
  const space = game.point.position.columns.findIndex((cards) => cards.length === 0) + 1;
  await sitAt(page, game);
  await drag(page, `${safe.slice(0, 2)}-${space}` as typeof safe);
  await expect(card(page, ace)).toHaveAttribute('data-in', `f${ace[1]}`);
  await drag(page, `${safe.slice(0, 2)}-${space}` as typeof safe);
  await saved(page);
  await drag(
    page,
    legalMoves(somerset, (await storedGame(page)).point.position).find((move) => !move.startsWith(ace))!,
  );
  await expect(card(page, ace)).toHaveAttribute('data-in', String(space));
});

test('the timer starts with the first move, and stops while the page is hidden', async ({ page }) => {
  await page.clock.install();
  await sit(page, '/play/pas-seul?deal=617');
  await page.clock.fastForward('30:00');
  await drag(page, 'draw');
  await page.clock.fastForward('10:00');
  await setHidden(page, true);
  await page.clock.fastForward('30:00');
  await setHidden(page, false);
  await drag(page, 'draw');
  await expect(page.getByRole('timer')).toHaveText(/^1[01]:/);
  await sit(page, page.url());
  await expect(page.getByRole('timer')).toHaveText(/^1[01]:/);
});

test('a lost game, a dead end and a resignation each say so, and offer a next step', async ({ page }) => {
  const result = page.getByRole('region', { name: 'Result' });
  await sitAt(
    page,
    wander(somerset, 2, (game) => statusOf(game) === 'lost'),
  );
  await expect(result).toContainText('No moves left');
  await button(page, 'Undo').click();
  await expect(result.getByText('No moves left')).toBeHidden();
  await button(page, 'Menu').click();
  await button(page, 'Resign').click();
  await button(page, 'Resign').click();
  await expect(result).toContainText('You resigned');
  await expect(link(page, 'Same deal again')).toHaveAttribute('href', /somerset\/\?deal=2&new=1$/);
  await link(page, 'Next deal').click();
  await page.waitForURL(() => idOf(page) !== 'game-0');
  await expect(figure(page, 'Moves')).toHaveText('0');
});

test('a dead end leaves the game in play, and leads back to the last winnable position', async ({ page }) => {
  await sitAt(
    page,
    wander(somerset, 2, (game) => statusOf(game) === 'playing' && isDeadEnd(somerset, viewOf(game.point.position))),
  );
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Dead end');
  await expect(page.locator('[data-status]')).toHaveAttribute('data-status', 'playing');
  await button(page, 'Back to last winnable').click();
  await expect(said(page)).toContainText('From here the game can be won');
  await saved(page);
  const game = await storedGame(page);
  expect([solve(somerset, game.point.position).verdict, game.assisted]).toEqual(['winnable', true]);
});

test('a tap on a card that may still be needed offers the choice', async ({ page }) => {
  const moves = 'JD-4 draw draw draw 3C-3 draw draw draw draw draw 2S-f 3S-f draw draw draw JC-6 draw draw draw 4S-f';
  await sitAt(page, after(newGame(pasSeul, 178), ...(`${moves} draw 2C-f draw`.split(' ') as Move[])));
  await card(page, '5S').click();
  await expect(page.locator('[data-mark="target"]')).toHaveCount(2);
  await pile(page, 1).click({ force: true });
  await expect(card(page, '5S')).toHaveAttribute('data-in', '1');
});

for (const device of ['mouse', 'finger'] as const) {
  test.describe(`with a ${device}`, () => {
    test.use({ viewport: PHONE, hasTouch: device === 'finger' });

    test('a double tap on a link follows it once, however slow the next page is', async ({ page }) => {
      await page.goto('/');
      await link(page, 'Play Pas Seul').waitFor();
      await page.evaluate(() => {
        document.body.addEventListener('click', (event) => (event.preventDefault(), (document.title += '+')));
      });
      await doubleTap(link(page, 'Play Pas Seul'), device);
      await expect(page).toHaveTitle(/[^+]\+$/);
    });

    test('a double tap does one thing @long', async ({ page }) => {
      const drawn = after(newGame(pasSeul, 15), 'draw', 'draw');
      await prefer(page, { autoplay: false });
      await sitAt(page, drawn);
      await doubleTap(card(page, '2S'), device);
      await expect(figure(page, 'Moves')).toHaveText('3');
      // The stock is tapped as quickly as this on purpose.
      await doubleTap(pile(page, 'stock'), device);
      await expect(figure(page, 'Moves')).toHaveText('5');

      await doubleTap(button(page, 'Hint'), device, () => button(page, 'Play it').waitFor());
      await doubleTap(button(page, 'Play it'), device, () => expect(figure(page, 'Moves')).toHaveText('6'));
      await doubleTap(button(page, 'New deal'), device, () => page.getByRole('dialog').waitFor());
      await button(page, 'Close').click();
      await expect(figure(page, 'Moves')).toHaveText('6');
      // Going back two moves is as quick as ever.
      await doubleTap(button(page, 'Undo'), device);
      await expect(figure(page, 'Moves')).toHaveText('4');
    });
  });
}
