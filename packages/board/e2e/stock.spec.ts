import { klondike, withHouseRules, type Card } from '@patience/rules';
import { expect, test, type Page } from '@playwright/test';
import { button, embed } from './embed.js';
import { PHONE, PHONE_ON_ITS_SIDE, card, centre, expectAccessible, pile, positionOf } from './table.js';
import { reported, show, tapAt } from './table.js';

test.use({ reducedMotion: 'reduce' });

const COLUMNS = ['kc 7H', '8S', '8C', 'qd 5S', '9H', '9D', 'JC'];
const words = (page: Page) => page.locator('[aria-live]').first();

/** The waste's cards that show, from the lowest up. */
const fan = (page: Page) =>
  page.locator('[data-in=waste]:not([aria-hidden])').evaluateAll((cards) =>
    cards
      .map((element) => ({ name: element.getAttribute('data-card'), box: element.getBoundingClientRect() }))
      .sort((a, b) => a.box.x - b.box.x || a.box.y - b.box.y)
      .map(({ name }) => name),
  );

test('the table shows how many redeals are left, and refuses one more @long', async ({ page }) => {
  await embed(page, '<patience-board game="klondike" deal="1" rules="draw-count=3,redeals=1"></patience-board>');
  const [stock, left] = [pile(page, 'stock').getByRole('button'), pile(page, 'stock').locator('.redeals')];
  const drawAll = async () => {
    for (let draws = 0; draws < 8; draws++) await stock.press('Enter');
  };
  await expect(left).toHaveText('1');
  await drawAll();
  await expect(stock).toHaveAccessibleName('Turn the waste over: stock, empty, 1 redeal left');
  await expectAccessible(page);
  await stock.click();
  await expect(words(page)).toHaveText('Turned the waste over: stock, 24 cards, no redeals left.');
  await expect(left).toHaveText('0');
  await expect(page.locator('[data-card]')).toHaveCount(7);
  await button(page, 'Undo').press('Enter');
  await expect(words(page)).toHaveText('Turned the waste back: stock, empty, 1 redeal left.');
  await stock.press('d');
  await drawAll();
  await stock.press('Enter');
  await expect(page.getByRole('status')).toHaveText(/no redeal left/);
  await expect(page.locator('[data-in=waste]')).toHaveCount(24);
});

test('with draw 3 the waste fans its top three cards, and undo puts them back in order', async ({ page }) => {
  await embed(page, '<patience-board game="klondike" deal="1" rules="draw-count=3"></patience-board>');
  await pile(page, 'stock').click();
  expect(await fan(page)).toEqual(['4H', 'AC', '4D']);
  await expect(words(page)).toHaveText('Drew 4 of diamonds, over ace of clubs and 4 of hearts.');
  await pile(page, 'stock').click();
  expect(await fan(page)).toEqual(['7S', '3S', 'TD']);
  await button(page, 'Undo').press('Enter');
  expect(await fan(page)).toEqual(['4H', 'AC', '4D']);
  await card(page, '4D').press('ArrowUp');
  await expect(page.locator(':focus').last()).toHaveAccessibleName('ace of clubs, under 1 card');
});

for (const viewport of [PHONE, PHONE_ON_ITS_SIDE]) {
  test(`in ${viewport.width} by ${viewport.height}, each fanned card shows its rank and suit, and the top one plays`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    const rules = withHouseRules(klondike, 'draw-count=3');
    await show(page, rules, positionOf(COLUMNS, { waste: ['2C', 'TD', 'QC', 'TH'] }), { rules });
    for (const name of ['TD', 'QC']) {
      const shown = (await card(page, name).boundingBox())!;
      const index = await card(page, name)
        .locator('.index')
        .first()
        .evaluate((g) => g.getBoundingClientRect());
      expect(index.right).toBeLessThanOrEqual(shown.x + shown.width);
      expect(index.bottom).toBeLessThanOrEqual(shown.y + shown.height);
    }
    await card(page, 'TD').click();
    await card(page, 'TH').click();
    expect(await reported(page)).toEqual(['stuck TD', 'TH-7']);
  });
}

for (const device of ['mouse', 'finger'] as const) {
  test.describe(`with a ${device}`, () => {
    test.use({ hasTouch: device === 'finger' });

    test('every quick tap on the stock counts, unless it could lose a card or a redeal', async ({ page }) => {
      const doubleTap = async (houseRules: string, stock: Card[], redeals?: number) => {
        const rules = withHouseRules(klondike, houseRules);
        await page.goto('/');
        await show(page, rules, positionOf(COLUMNS, { stock, waste: ['2C'], redeals }), { rules });
        await tapAt(page, device, await centre(pile(page, 'stock')), [0, 120]);
        return (await reported(page)).join(' ');
      };
      expect(await doubleTap('', ['3C', '4C'])).toBe('draw draw');
      expect(await doubleTap('redeals=1', ['3C', '4C'])).toBe('draw draw');
      expect(await doubleTap('redeals=1', [])).toBe('redeal');
      expect(await doubleTap('redeals=1', ['3C', '4C'], 1)).toBe('draw');
    });
  });
}

test('a hint to redeal marks the empty stock', async ({ page }) => {
  await show(page, klondike, positionOf(COLUMNS, { waste: ['2C'] }), { rules: klondike, hint: 'redeal' });
  await expect(pile(page, 'stock').locator('[data-mark=hint]')).toBeVisible();
});
