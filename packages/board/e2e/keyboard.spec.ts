import { dealPosition, pasSeul, somerset } from '@patience/rules';
import { expect, test, type Page } from '@playwright/test';
import { card, expectAccessible, positionOf, reported, show } from './table.js';

const COLUMNS = ['kc 7H', '8S', '8C', 'qd 5S 4D', '6H', ''];
const POSITION = positionOf(COLUMNS, { stock: ['TC', 'JC'] });

async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test.beforeEach(({ page }) => show(page, pasSeul, POSITION));

test('the table is one tab stop, and arrows reach every card and pile', async ({ page }) => {
  await expect(page.locator('[tabindex="0"]')).toHaveCount(1);
  const walk = {
    Tab: '7 of hearts',
    'ArrowRight ArrowRight ArrowRight': '4 of diamonds',
    ArrowUp: '5 of spades, under 1 card',
    'ArrowUp ': 'hearts foundation, empty',
    Home: 'Draw from the stock, 2 cards',
    ArrowLeft: 'column 6, empty',
  };
  for (const [keys, name] of Object.entries(walk)) {
    await press(page, keys.trim());
    await expect(page.locator(':focus-visible')).toHaveAccessibleName(name);
    await expect(page.locator(':focus-visible')).toHaveCSS('outline-style', 'solid');
  }
});

test('Enter offers the places, arrows go round them, and Escape puts the card back', async ({ page }) => {
  await press(page, 'Tab Enter');
  await expect(page.locator('[aria-live]')).toHaveText(
    'Holding 7 of hearts. It can go to column 2 or column 3 or column 6.',
  );
  await press(page, 'Escape');
  await expect(card(page, '7H')).toBeFocused();
  await press(page, 'Space ArrowRight ArrowRight Space');
  expect(await reported(page)).toEqual(['7H-6']);
});

test('digits, F and D move without aiming', async ({ page }) => {
  await press(page, 'Tab 2 5 f d');
  expect(await reported(page)).toEqual(['7H-2', '7H-5', '7H-f', 'draw']);
});

test('a key that is held down acts once', async ({ page }) => {
  await press(page, 'Tab');
  for (let i = 0; i < 3; i++) await page.keyboard.down('d');
  expect(await reported(page)).toEqual(['draw']);
});

test('moves and undos are announced, and focus stays with its column', async ({ page }) => {
  await press(page, 'Tab');
  await show(page, pasSeul, positionOf(['KC', '8S 7H', ...COLUMNS.slice(2)], { stock: ['TC', 'JC'] }), { moves: 1 });
  await expect(page.locator('[aria-live]')).toHaveText('7 of hearts to column 2. Turned up king of clubs in column 1.');
  await expect(card(page, 'KC')).toBeFocused();
  await show(page, pasSeul, POSITION, { moves: 0 });
  await expect(page.locator('[aria-live]')).toHaveText(
    'Went back. 7 of hearts back to column 1. king of clubs face down again.',
  );
  await expect(card(page, '7H')).toBeFocused();
  await show(page, pasSeul, { ...POSITION, stock: ['JC'], waste: ['TC'] });
  await expect(page.locator('[aria-live]')).toHaveText('Drew 10 of clubs.');
});

test("the player's move is announced first, whatever it sets off", async ({ page }) => {
  const words = page.locator('[aria-live]');
  const rest = COLUMNS.slice(2);
  const home = (C: number, D = 0, H = 0, S = 0) => ({ foundations: { C, D, H, S } });
  await show(page, pasSeul, positionOf(['AC 7H', '8S', ...rest], { stock: ['2C'] }));
  await card(page, '7H').press('2');
  await show(page, pasSeul, positionOf(['', '8S 7H', ...rest], { stock: ['2C'], ...home(1) }));
  await expect(words).toHaveText('7 of hearts to column 2. ace of clubs to clubs foundation.');
  await press(page, 'd');
  await show(page, pasSeul, positionOf(['', '8S 7H', ...rest], home(2)));
  await expect(words).toHaveText('Drew 2 of clubs. 2 of clubs to clubs foundation.');
  await card(page, '7H').press('3');
  await show(page, pasSeul, positionOf(['', '', '', '', '', ''], home(13, 13, 13, 13)));
  await expect(words).toHaveText('7 of hearts to column 3. 50 cards to the foundations.');
});

test("the browser's accessibility tree gathers each pile's cards", async ({ page }) => {
  const tools = await page.context().newCDPSession(page);
  const { nodes } = await tools.send('Accessibility.getFullAXTree');
  const column = nodes.find(({ name }) => name?.value === 'column 4, 3 cards, 1 face down');
  const names = column?.childIds?.map((id) => nodes.find(({ nodeId }) => nodeId === id)?.name?.value);
  expect(names?.filter(Boolean)).toEqual(['5 of spades, under 1 card', '4 of diamonds']);
});

test("a screen reader's click, which comes with no pointer, plays the card", async ({ page }) => {
  await card(page, '5S').dispatchEvent('click');
  expect(await reported(page)).toEqual(['5S-5']);
});

test('axe finds nothing, in either theme @long', async ({ page }) => {
  await expectAccessible(page);
  await show(page, somerset, dealPosition(somerset, 1));
  await expectAccessible(page);
});
