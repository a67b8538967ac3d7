import {
  DECK,
  colourOf,
  dealPosition,
  defineGame,
  freecell,
  gameNamed,
  klondike,
  pasSeul,
  somerset,
  type Card,
} from '@patience/rules';
import { expect, test } from '@playwright/test';
import { DESKTOP, LONGEST_RUN, PHONE, PHONE_ON_ITS_SIDE } from './table.js';
import { card, centre, expectLegibleOnScreen, landed, pile, positionOf, reported, show, touchDrag } from './table.js';

for (const viewport of [PHONE, PHONE_ON_ITS_SIDE, DESKTOP]) {
  test.describe(`in ${viewport.width} by ${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, reducedMotion: 'reduce' });

    test('ten columns fill the width, and every card shows its rank and suit', async ({ page }) => {
      await show(page, somerset, dealPosition(somerset, 1));
      await expect(page.locator('[data-card]')).toHaveCount(52);
      await expectLegibleOnScreen(page, 13);
      const last = (await pile(page, 10).boundingBox())!;
      expect(last.x + last.width).toBeGreaterThan(viewport.width * 0.78);

      const longest = ['2C', '3C', '4C', '5C', '6C', '7C', '8C', ...LONGEST_RUN].join(' ');
      await show(page, somerset, positionOf([...Array(9).fill(''), longest]));
      await expectLegibleOnScreen(page, 10);
    });

    test('thirteen columns and a stock fit too', async ({ page }) => {
      const wide = defineGame({ ...pasSeul, name: 'wide', columns: Array(13).fill(3), faceDown: Array(13).fill(1) });
      await show(page, wide, dealPosition(wide, 1));
      await expect(page.locator('[data-card]')).toHaveCount(26);
      await expectLegibleOnScreen(page, 10);
    });

    test('the longest columns of Klondike and FreeCell stay on screen and legible', async ({ page }) => {
      const run = LONGEST_RUN.join(' ');
      await show(page, klondike, positionOf([...Array(6).fill(''), `2c 3c 4c 5c 6c 7c ${run}`]));
      await expectLegibleOnScreen(page, 10);
      const cells = Array(4).fill(null);
      await show(page, freecell, positionOf([`2C 3C 4C 5C 6C 7C ${run}`, ...Array(7).fill('')], { cells }));
      await expect(page.locator('[data-card]')).toHaveCount(19);
      await expectLegibleOnScreen(page, 10);
    });

    if (viewport === DESKTOP) return;
    test('each run of the longest column moves by tap and by drag @long', async ({ page }) => {
      await show(page, pasSeul, positionOf([`2c 3c ${LONGEST_RUN.join(' ')}`, '', 'AD', 'AC', '2D', '4C']), {
        legal: LONGEST_RUN.map((name) => `${name}-2` as const),
      });
      await expectLegibleOnScreen(page, 10);
      const space = await centre(pile(page, 2));
      for (const name of LONGEST_RUN) {
        const from = await centre(card(page, name));
        await page.touchscreen.tap(from.x, from.y);
        await expect.poll(() => reported(page), { intervals: [10] }).toEqual([`${name}-2`]);
        await touchDrag(page, from, space);
        await expect.poll(() => reported(page), { intervals: [10] }).toEqual([`${name}-2`]);
      }
    });
  });
}

test("Eight Off's longest column is legible in the square table of a phone's replay", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 358 });
  const columns = [`2C 3C 4C 5C 6C ${LONGEST_RUN.join(' ')}`, ...Array(7).fill('')];
  await show(page, gameNamed('eight-off'), positionOf(columns, { cells: Array(8).fill(null) }));
  await expectLegibleOnScreen(page, 10);
});

for (const fourColour of [false, true]) {
  test(`in the ${fourColour ? 'four' : 'two'}-colour deck, red suits are warm and light, black cool and dark`, async ({
    page,
  }) => {
    await show(page, somerset, dealPosition(somerset, 1), { fourColour });
    const inks = new Map<Card, string>();
    for (const ace of DECK.slice(0, 4))
      inks.set(
        ace,
        await card(page, ace)
          .locator('.numeral')
          .first()
          .evaluate((path) => getComputedStyle(path).stroke),
      );
    expect(new Set(inks.values()).size).toBe(fourColour ? 4 : 2);
    for (const [ace, ink] of inks) {
      const [red, green, blue] = ink.match(/\d+/g)!.map(Number);
      const grey = 0.299 * red + 0.587 * green + 0.114 * blue;
      expect({ warm: red > blue, light: grey > 90, dark: grey < 55 }).toEqual(
        colourOf(ace) === 'red' ? { warm: true, light: true, dark: false } : { warm: false, light: false, dark: true },
      );
    }
  });
}

test("the felt follows the page's colour scheme, which may differ from the system's", async ({ page }) => {
  await show(page, somerset, dealPosition(somerset, 1));
  const felt = () => page.getByRole('application').evaluate((table) => getComputedStyle(table).backgroundImage);
  const light = await felt();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await felt()).not.toBe(light);
  await page.addStyleTag({ content: 'main { color-scheme: light }' });
  expect(await felt()).toBe(light);
});

test('the page is the same whatever the face-down cards are', async ({ page }) => {
  const html = async (columns: string[], stock: Card[]) => {
    await page.goto('/');
    await show(page, pasSeul, positionOf([...columns, '', '', '', ''], { stock }));
    return page.content();
  };
  expect(await html(['2c 3d 7H', '4s 8S'], ['KH', 'KD'])).toBe(await html(['kh 4s 7H', 'kd 8S'], ['3D', '2C']));
});

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  test(`with motion set to ${reducedMotion}, cards deal, glide, flip and celebrate or do none of it`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.goto('/');
    const tools = await page.context().newCDPSession(page);
    await tools.send('Animation.setPlaybackRate', { playbackRate: 0 });
    const finishAll = (selector: string) =>
      page.evaluate((within) => {
        const count = document.querySelector(within)!.getAnimations({ subtree: true }).length;
        for (const animation of document.getAnimations()) animation.finish();
        return count > 0;
      }, selector);
    const moves = reducedMotion === 'no-preference';
    const spaces = ['', '', '', ''];

    await show(page, pasSeul, positionOf(['kc 7H', '8S', ...spaces]), { deal: 1 });
    expect(await finishAll('[data-card="7H"]')).toBe(moves);
    await show(page, pasSeul, positionOf(['KC', '8S 7H', ...spaces]));
    expect(await finishAll('[data-card="KC"]')).toBe(moves);
    await show(page, pasSeul, positionOf(['KC', '8S', '7H', ...spaces.slice(1)]));
    expect(await finishAll('[data-card="7H"]')).toBe(moves);
    const won = positionOf(['', '', ...spaces], { foundations: { C: 13, D: 13, H: 13, S: 13 } });
    await show(page, pasSeul, won);
    await finishAll('main');
    await landed(page);
    await show(page, pasSeul, won, { celebrate: true });
    expect(await finishAll('[data-card="AS"]')).toBe(moves);
  });
}
