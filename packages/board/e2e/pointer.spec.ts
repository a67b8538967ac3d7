import { pasSeul, somerset } from '@patience/rules';
import { expect, test } from '@playwright/test';
import { PHONE, card, centre, landed, mouseDrag, pile, positionOf, reported, show, tapAt, touchDrag } from './table.js';

const COLUMNS = ['kc 7H', '8S', '8C', 'qd 5S 4D', '6H', '9D 2C'];
const POSITION = positionOf(COLUMNS, { stock: ['TC', 'JC'], waste: ['KH'], foundations: { C: 1, D: 0, H: 0, S: 0 } });

test.beforeEach(({ page }) => show(page, pasSeul, POSITION));

test('a tap sends a card to its best place, draws, or says that the card is stuck', async ({ page }) => {
  await card(page, '2C').click();
  await card(page, '5S').click();
  await pile(page, 'stock').click();
  await card(page, 'KH').click();
  expect(await reported(page)).toEqual(['2C-f', '5S-5', 'draw', 'stuck KH']);
  await expect(page.locator('[aria-live]')).toHaveText('king of hearts has nowhere to go.');
});

test('with several places, a tap lights them and a second tap chooses', async ({ page }) => {
  await card(page, '7H').click();
  await expect(page.locator('[data-mark=target]')).toHaveCount(2);
  await expect(card(page, '8C').locator('[data-mark=target]')).toBeVisible();
  expect(await reported(page)).toEqual([]);
  await card(page, '8C').click();
  expect(await reported(page)).toEqual(['7H-3']);
  await expect(page.locator('[data-mark]')).toHaveCount(0);
});

test('a held card is put back by a tap on it, and gives way to another that can move', async ({ page }) => {
  for (const name of ['7H', '7H', '7H', '2C', '7H', '6H']) await card(page, name).click();
  expect(await reported(page)).toEqual(['2C-f', '7H-5']);
});

test('a card that may still be needed goes home only by choice', async ({ page }) => {
  const foundations = { C: 1, D: 0, H: 0, S: 4 };
  const columns = POSITION.columns.with(3, ['QD', 'JS']);
  await show(page, pasSeul, { ...POSITION, waste: ['5S'], columns, foundations });
  await landed(page);
  await card(page, '5S').dblclick();
  await expect(page.locator('[aria-live]')).toHaveText(
    'Holding 5 of spades. It can go to spades foundation or column 5.',
  );
  expect(await reported(page)).toEqual([]);
  await card(page, '6H').click();
  await card(page, '5S').press('Enter');
  expect(await reported(page)).toEqual(['5S-5']);
  await page.keyboard.press('Enter');
  expect(await reported(page)).toEqual(['5S-f']);
});

for (const device of ['mouse', 'finger'] as const) {
  test.describe(`with a ${device}`, () => {
    test.use({ hasTouch: device === 'finger', reducedMotion: 'reduce' });

    test('a double tap is one tap, and fast play loses none', async ({ page }) => {
      await tapAt(page, device, await centre(card(page, '2C')), [0, 200]);
      await tapAt(page, device, await centre(pile(page, 'stock')), [0, 100]);
      await tapAt(page, device, await centre(card(page, '7H')), [0, 200]);
      await expect(page.locator('[data-mark=target]')).toHaveCount(2);
      await tapAt(page, device, await centre(card(page, '8C')), [0, 200]);
      expect(await reported(page)).toEqual(['2C-f', 'draw', '7H-3']);
      await tapAt(page, device, await centre(pile(page, 'stock')), [0, 200, 400]);
      expect(await reported(page)).toEqual(['draw', 'draw', 'draw']);
    });
  });
}

test('a drag carries the whole run and lights its targets', async ({ page }) => {
  const [from, under] = [await centre(card(page, '5S')), await centre(card(page, '4D'))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 30, from.y + 50);
  await expect(card(page, '6H').locator('[data-mark=target]')).toBeVisible();
  await expect.poll(async () => Math.round((await centre(card(page, '4D'))).y - under.y)).toBe(50);
  await page.mouse.up();
  expect(await reported(page)).toEqual([]);
});

test('drops are forgiving, and an illegal one is reported too', async ({ page }) => {
  const [seven, two] = [await centre(card(page, '7H')), await centre(card(page, '2C'))];
  const [third, fourth] = [await centre(pile(page, 3)), await centre(pile(page, 4))];
  await mouseDrag(page, seven, { x: third.x + (fourth.x - third.x) * 0.7, y: third.y + 200 });
  await mouseDrag(page, two, await centre(pile(page, 'fH')));
  await mouseDrag(page, seven, await centre(pile(page, 5)));
  expect(await reported(page)).toEqual(['7H-3', '2C-f', '7H-5']);
});

test('during a glide, clicks and drags act on where the cards will land', async ({ page }) => {
  await page.addStyleTag({ content: '[data-card] { transition-duration: 1000s !important; }' });
  const [landing, stock] = [await centre(card(page, '8S')), await centre(pile(page, 'stock'))];
  await show(page, pasSeul, { ...POSITION, ...positionOf(['KC', '8S 7H', ...COLUMNS.slice(2)]), stock: ['TC'] });
  expect((await centre(card(page, '7H'))).x).toBeLessThan(landing.x - 50);
  await page.mouse.click(landing.x, landing.y);
  await mouseDrag(page, landing, await centre(pile(page, 5)));
  await page.mouse.click(stock.x, stock.y);
  expect(await reported(page)).toEqual(['7H-3', '7H-5', 'draw']);
});

test('a drag outlives a move of another card, and ends if its own card is taken', async ({ page }) => {
  const foundations = { C: 2, D: 0, H: 0, S: 0 };
  const dragThrough = async (name: string) => {
    await show(page, pasSeul, POSITION, { animate: false });
    const [from, to] = [await centre(card(page, name)), await centre(pile(page, 2))];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await show(page, pasSeul, positionOf([...COLUMNS.slice(0, 5), '9D'], { foundations }));
    await page.mouse.up();
    return reported(page);
  };
  expect(await dragThrough('7H')).toEqual(['7H-2']);
  expect(await dragThrough('2C')).toEqual([]);
});

test('a foundation card comes back only by a second tap', async ({ page }) => {
  const columns = ['3H', 'KS', 'KH', 'KD', 'KC', 'QS', 'QH', 'QD', 'QC', 'JS'];
  await show(page, somerset, positionOf(columns, { foundations: { C: 2, D: 0, H: 0, S: 0 } }));
  await card(page, '2C').click();
  expect(await reported(page)).toEqual([]);
  await card(page, '3H').click();
  expect(await reported(page)).toEqual(['2C-1']);
});

test('a hint marks the card and its target, or the stock', async ({ page }) => {
  await show(page, pasSeul, POSITION, { hint: '2C-f' });
  await expect(card(page, '2C').locator('[data-mark=hint]')).toBeVisible();
  await expect(card(page, 'AC').locator('[data-mark=hint-target]')).toBeVisible();
  await show(page, pasSeul, POSITION, { hint: 'draw' });
  await expect(page.locator('[data-in=stock] [data-mark=hint]')).toBeVisible();
});

test.describe('by touch', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('a drag that the system interrupts makes no move', async ({ page }) => {
    const [from, to] = [await centre(card(page, '7H')), await centre(card(page, '8C'))];
    await touchDrag(page, from, to, 'touchCancel');
    await expect.poll(() => centre(card(page, '7H'))).toEqual(from);
    expect(await reported(page)).toEqual([]);
    await touchDrag(page, from, to);
    await expect.poll(() => reported(page)).toEqual(['7H-3']);
  });
});
