// The table in games that are written in code: two decks, pictures and pairs.
import {
  DECK,
  cardOf,
  gameNamed,
  golf,
  pyramid,
  spider,
  tripeaks,
  withHouseRules,
  type Card,
  type Rules,
} from '@patience/rules';
import { expect, test, type Page } from '@playwright/test';
import { PHONE, card, centre, expectAccessible, expectLegibleOnScreen, pile, play } from './table.js';
import { positionOf, reported, show, tapAt, touchDrag } from './table.js';

test.use({ viewport: PHONE, hasTouch: true, reducedMotion: 'reduce' });

const words = (page: Page) => page.locator('[aria-live]');
const cardIn = (page: Page, id: string | number, name: string) =>
  card(page, name).and(page.locator(`[data-in="${id}"]`));
const marked = (page: Page) =>
  page.locator('[data-card]:has([data-mark])').evaluateAll((cards) => cards.map(({ dataset }) => dataset.card).sort());

async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

const yukon = gameNamed('yukon') as Rules;
const TWO_SUITS = withHouseRules(spider, 'suits=2');
const run = (from: number, to: number) =>
  Array.from({ length: from - to + 1 }, (_, i) => cardOf(from - i, 'S')).join(' ');

/** Spider in two suits from its first columns, where a card in lower case is face down. The other cards are buried. */
function spiderWith(columns: string[], stock: number = 10) {
  const written = columns.map((column) => column.split(' '));
  const rest = [DECK, DECK, DECK, DECK].flat().filter((name) => /[SH]$/.test(name));
  for (const name of written.flat()) rest.splice(rest.indexOf(name.toUpperCase() as Card), 1);
  const piles: Record<string, Card[]> = { stock: rest.splice(0, stock) };
  const faceDown: Record<string, number> = { stock };
  for (let at = 0; at < 10; at++) {
    const cards = written.at(at) ?? rest.splice(0, Math.ceil(rest.length / (10 - at)));
    piles[at + 1] = cards.map((name) => name.toUpperCase() as Card);
    faceDown[at + 1] = written.at(at)?.filter((name) => /[sh]/.test(name)).length ?? cards.length - 1;
  }
  return { piles, faceDown, counters: {} };
}

test('twins are told apart, and the one that moved is the one that glides', async ({ page }) => {
  await play(page, TWO_SUITS, spiderWith(['7h 7H', '8H', '7H 9S', '8S']));
  const mover = await cardIn(page, 1, '7H').elementHandle();
  await expect(page.locator('.dimmed')).toHaveAttribute('data-in', '3');
  await cardIn(page, 3, '7H').tap();
  await cardIn(page, 1, '7H').tap();
  await expect(words(page)).toHaveText('7 of hearts to column 2. Turned up 7 of hearts in column 1.');
  expect(await mover!.getAttribute('data-in')).toBe('2');
  await touchDrag(page, await centre(cardIn(page, 1, '7H')), await centre(pile(page, 4)));
  await cardIn(page, 2, '7H').press('1');
  expect(await reported(page)).toEqual(['stuck 7H', '1:7H-2', '1:7H-4', '2:7H-1']);
  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(new Set(ids).size).toBe(ids.length);
});

test('of twins, the one that the plan moves is lit', async ({ page }) => {
  await play(page, TWO_SUITS, spiderWith(['7H 9S 7H', 'TS', '8H', '7H']));
  const lit = page.locator('[data-card]:has([data-mark=lit])');
  await page.evaluate(() => window.show({ lit: ['7H'], plan: ['1:7H-3'] }));
  await expect(lit).toHaveId(/-1:2$/);
  await page.evaluate(() => window.show({ plan: ['1:9S-2', '1:7H-3'] }));
  await expect(lit).toHaveId(/-1:0$/);
  await page.evaluate(() => window.show({ plan: [] }));
  await expect(lit).toHaveCount(0);
});

test('a row that is dealt and a run that leaves are animated, counted and announced', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await play(page, TWO_SUITS, spiderWith([`2h ${run(13, 3)}`, `5H ${run(2, 1)}`], 20));
  const tools = await page.context().newCDPSession(page);
  await tools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  const flying = (selector: string) =>
    page.locator(selector).evaluateAll((cards) => cards.filter((each) => each.getAnimations().length > 0).length);
  await cardIn(page, 2, '2S').press('Enter');
  await expect(words(page)).toHaveText(
    '2 of spades and 1 more to column 1. Completed a run: foundation, 1 run. Turned up 2 of hearts in column 1.',
  );
  await expect(pile(page, 'f')).toHaveText('1/8');
  expect(await flying('[data-in=f]')).toBe(13);
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await tools.send('Animation.setPlaybackRate', { playbackRate: 1 });
  const turned = await page.evaluateHandle(() => {
    const columns: unknown[] = [];
    addEventListener('animationstart', ({ target }) => columns.push((target as Element).parentElement?.dataset.in));
    return columns;
  });
  await tapAt(page, 'finger', await centre(pile(page, 'stock')), [0, 200]);
  await expect(words(page)).toHaveText('Dealt a row.');
  await expect(pile(page, 'stock')).toHaveText('10');
  await expect.poll(async () => new Set(await turned.jsonValue()).size).toBe(10);
});

/** In pixels. An index stops shrinking at about 8.5, and its suit is a little lower than its rank. */
const LEAST_SUIT = 7.5;

for (const viewport of [PHONE, { width: 640, height: 330 }]) {
  test(`in ${viewport.width} by ${viewport.height}, a column of 30 cards and both pictures can be read`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await play(page, TWO_SUITS, spiderWith([`2h 3h 4h 5h 6h ${run(13, 1).replace('AS', 'AH')} ${run(12, 1)}`, 'KS']));
    await expectLegibleOnScreen(page, LEAST_SUIT);
    const queen = cardIn(page, 1, 'QS').and(page.locator(':not(.dimmed)'));
    await queen.tap();
    expect(await reported(page)).toEqual(['1:QS-2']);
    const longest = `ac ad ah as 2c 2d ${DECK.slice(-24).join(' ')}`;
    await page.goto('/');
    await show(page, yukon, positionOf([longest, ...Array(6).fill('')]));
    await expectLegibleOnScreen(page, LEAST_SUIT);
    for (const rules of [pyramid, tripeaks]) {
      await play(page, rules, 1);
      await expectLegibleOnScreen(page, 13);
      const [left, right] = [await centre(card(page, 'AS')), await centre(card(page, 'QH'))];
      expect(right.x - left.x).toBeGreaterThan(viewport.width * 0.55);
    }
  });
}

test('a card with one partner leaves at a tap, and one with several lights them @long', async ({ page }) => {
  await play(page, pyramid, 1);
  await card(page, 'TS').tap();
  await expect(words(page)).toHaveText('3 of clubs and 10 of spades to discard pile.');
  await expect(pile(page, 27)).toHaveCount(0);
  await page.evaluate(() => window.show({ lastMove: 'TS+3C' }));
  expect(await marked(page)).toEqual(['3C', 'TS']);
  await page.evaluate(() => window.show({ lastMove: undefined, hint: 'QH+AS' }));
  expect(await marked(page)).toEqual(['AS', 'QH']);
  await card(page, 'QH').tap();
  await expect(words(page)).toHaveText('Holding queen of hearts. It can go to ace of spades or ace of hearts.');
  expect(await marked(page)).toEqual(['AH', 'AS']);
  await card(page, 'AH').tap();
  await expect(words(page)).toHaveText(/^\w+ of hearts and \w+ of hearts to discard pile\. Freed .*\.$/);
  await page.locator('[data-in="1"]').tap();
  expect(await reported(page)).toEqual(['TS+3C', 'QH+AH', 'stuck JD']);
  await expectAccessible(page);
});

test("the stock's card is paired by a tap or a drag, and drawn by its button, by D or for want of a partner @long", async ({
  page,
}) => {
  await play(page, pyramid, 2);
  await touchDrag(page, await centre(card(page, '6S')), await centre(card(page, '7C')));
  await card(page, '4H').tap();
  await card(page, 'AC').press('d');
  await expect(words(page)).toHaveText('ace of clubs to waste. Turned up 8 of hearts in stock.');
  await page.getByRole('button', { name: /^Draw from the stock/ }).tap();
  expect(await reported(page)).toEqual(['7C+6S', '9D+4H', 'draw', 'draw']);
  await play(page, pyramid, 2);
  await page.getByRole('button', { name: /^Draw from the stock/ }).press('Enter');
  expect(await reported(page)).toEqual(['draw']);
  await play(page, pyramid, 1);
  await card(page, '4H').tap();
  await touchDrag(page, await centre(card(page, 'AC')), await centre(pile(page, 'waste')));
  expect(await reported(page)).toEqual(['draw', 'draw']);
});

test('arrows reach every free card of a picture, and read its covered rows', async ({ page }) => {
  await play(page, pyramid, 1);
  const reached = [];
  for (const key of ['Tab', ...Array(6).fill('ArrowRight')]) {
    await press(page, key);
    reached.push(await page.locator(':focus').getAttribute('data-card'));
  }
  expect(reached).toEqual(['AS', 'AH', '3C', '4C', '5C', 'TS', 'QH']);
  await press(page, 'ArrowUp ArrowUp ArrowUp ArrowUp ArrowUp ArrowUp');
  await expect(page.locator(':focus')).toHaveAccessibleName('jack of diamonds, covered');
  await card(page, 'QH').press('Enter');
  await press(page, 'ArrowRight Enter');
  expect(await reported(page)).toEqual(['QH+AH']);
  await expect(card(page, 'AS')).toBeFocused();
});

test('cards go to the waste by tap, drag and key, and a peak turns its cards up', async ({ page }) => {
  await play(page, tripeaks, 1);
  await expect(page.locator('[data-card]')).toHaveCount(11);
  await card(page, '3C').tap();
  await touchDrag(page, await centre(card(page, '4C')), await centre(pile(page, 'waste')));
  await expect(words(page)).toHaveText(/^4 of clubs to waste\. Turned up .* in row 3, place 6\.$/);
  await card(page, '5C').press('Enter');
  expect(await reported(page)).toEqual(['3C-w', '4C-w', '5C-w']);
  await play(page, golf, 1);
  await pile(page, 'stock').tap();
  await expect(words(page)).toHaveText('Drew 8 of hearts.');
  await card(page, '7S').tap();
  expect(await reported(page)).toEqual(['draw', '7S-w']);
});
