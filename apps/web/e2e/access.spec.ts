import { expect, type Locator, type Page } from '@playwright/test';
import { newGame, statusOf } from '@patience/engine';
import { cardName, somerset, type Card } from '@patience/rules';
import { audit } from './audit.js';
import { nearlyWon, wander } from './positions.js';
import { exportOf, fillStore, importText, sitAt } from './store.js';
import { PHONE, after, button, drag, idOf, link, prefer, said, sit, test, winningMoves, openOptions } from './table.js';

async function auditDialog(page: Page, name: string) {
  await expect(page.getByRole('dialog', { name })).toBeVisible();
  await audit(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
}

for (const [colorScheme, viewport] of [
  ['light', { width: 1440, height: 900 }],
  ['dark', PHONE],
] as const) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme, viewport });

    test('axe finds nothing on any page or dialog @long', async ({ page }) => {
      await page.goto('/');
      await link(page, 'Play Pas Seul').waitFor();
      await audit(page);
      await openOptions(page, 'Klondike');
      await auditDialog(page, 'Klondike options');
      await audit(page);
      await button(page, 'Settings').click();
      await auditDialog(page, 'Settings');

      await sitAt(page, after(newGame(somerset, 2), ...winningMoves(somerset, 2)));
      await audit(page);
      await sit(page, '/play/pas-seul?deal=617');
      await fillStore(page, true);
      await button(page, 'Hint').click();
      await button(page, 'Play it').waitFor();
      await audit(page);
      await page.keyboard.press('?');
      await auditDialog(page, 'Keyboard shortcuts');
      await button(page, 'Menu').click();
      await auditDialog(page, 'Deal 617');
      await expect(button(page, 'Menu')).toBeFocused();
      for (const name of ['Menu', 'How to play']) await button(page, name).click();
      await auditDialog(page, 'How to play');

      await page.goto('/history/');
      await page.getByText('Won', { exact: true }).waitFor();
      await audit(page);
      await link(page, 'Statistics').click();
      await page.getByText('100%').waitFor();
      await audit(page);
      await link(page, 'Patience').click();
      await page.getByText('Today’s deal').waitFor();
      await audit(page);
    });
  });
}

test('a chosen theme overrides the system, and is kept', async ({ page }) => {
  const expectTheme = async (theme: 'light' | 'dark') => {
    const paper = { light: 'rgb(247, 244, 236)', dark: 'rgb(16, 23, 21)' }[theme];
    await expect(page.locator('html')).toHaveCSS('background-color', paper);
    await expect(page.locator('html')).toHaveCSS('color-scheme', theme);
  };
  await page.goto('/');
  await expectTheme('light');
  await button(page, 'Settings').click();
  await page.getByLabel('Dark').check();
  await expectTheme('dark');
  await page.getByLabel('System').check();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectTheme('dark');
  await page.getByLabel('Light', { exact: true }).check();
  await page.reload();
  await expectTheme('light');
});

test('with reduced motion, a move is announced before what it sets off, and the result last', async ({ page }) => {
  const { game, move } = nearlyWon();
  await sitAt(page, game);
  const heard = await page.evaluateHandle(() => {
    const texts = new Set<string>();
    const regions = [...document.querySelectorAll('[role="status"], [aria-live]')].reverse();
    const listen = () => regions.forEach(({ textContent }) => textContent.trim() && texts.add(textContent.trim()));
    listen();
    const before = texts.size;
    new MutationObserver(listen).observe(document.body, { childList: true, characterData: true, subtree: true });
    return () => [...texts].slice(before);
  });
  await drag(page, move);
  await page.getByText('You won').waitFor();
  const [first, second] = await heard.evaluate((list) => list());
  expect(first).toMatch(
    new RegExp(`^${cardName(move.slice(0, 2) as Card)} to [\\w ]+\\. \\d+ cards to the foundations\\.$`),
  );
  expect(second).toContain('You won');
});

test('focus goes to the table after going back, a hint, finishing and a new deal @long', async ({ page }) => {
  const pressAndLandOnTable = async (control: Locator) => {
    await control.press('Enter');
    await expect(control).toBeHidden();
    await expect(page.getByRole('application').locator(':focus-visible')).toHaveCount(1);
  };
  await prefer(page, { autoplay: false });
  const { game, move } = nearlyWon();
  await importText(page, exportOf([wander(somerset, 2, (tried) => statusOf(tried) === 'lost'), after(game, move)]));
  await page.getByText('Added 2 games.').waitFor();
  await sit(page, '/play/somerset/?id=game-1');
  await pressAndLandOnTable(button(page, 'Finish the game'));
  await pressAndLandOnTable(link(page, 'Next deal'));
  await sit(page, '/play/somerset/?id=game-0');
  await pressAndLandOnTable(button(page, 'Back to last winnable'));
  await button(page, 'Hint').press('Enter');
  await pressAndLandOnTable(button(page, 'Play it'));
  await button(page, 'New deal').press('Enter');
  await button(page, 'Give up and deal').press('Enter');
  await page.waitForURL(() => ![null, 'game-0'].includes(idOf(page)));
  await expect(page.getByRole('application').locator(':focus-visible')).toHaveCount(1);
});

/** Whatever can be scrolled sideways, and any control that lies partly off the screen. */
function overflowing(page: Page) {
  return page.evaluate(() => {
    const scrolls = [...document.querySelectorAll('html, dialog')].filter((box) => box.scrollWidth > box.clientWidth);
    const cutOff = [...document.querySelectorAll('a, button, input, [role="alert"] p')].filter((control) => {
      const { left, right } = control.getBoundingClientRect();
      return (
        left < 0 || right > innerWidth || (control.matches('button') && control.scrollWidth > control.clientWidth + 1)
      );
    });
    return [...scrolls, ...cutOff].map(({ tagName, textContent }) => `${tagName} ${textContent.trim().slice(0, 30)}`);
  });
}

for (const fontSize of ['100%', '200%']) {
  test(`nothing scrolls sideways at 320 px with text at ${fontSize} @long`, async ({ page }) => {
    const expectFit = async () => {
      await page.addStyleTag({ content: `:root { font-size: ${fontSize} !important }` });
      expect.soft(await overflowing(page)).toEqual([]);
    };
    await page.setViewportSize({ width: 320, height: 568 });
    await sitAt(
      page,
      wander(somerset, 2, (game) => statusOf(game) === 'lost'),
    );
    await button(page, 'Back to last winnable').waitFor();
    await expectFit();
    await expect(button(page, 'Hide and look at the table')).toBeInViewport({ ratio: 1 });
    await button(page, 'Hide and look at the table').click();
    await button(page, 'No moves left: what now?').click();
    await expect(page.getByText('Going back or a review marks this game as assisted')).toBeVisible();
    await sit(page, '/play/pas-seul?deal=617');
    await button(page, 'Hint').click();
    await button(page, 'Play it').waitFor();
    await expectFit();
    for (const path of [
      'Menu/Deal options',
      'Menu',
      'Menu/Settings',
      'Menu/How to play',
      'Menu/Shortcuts',
      'Menu/Share',
    ]) {
      for (const name of path.split('/')) await button(page, name).click();
      await page.getByRole('dialog').waitFor();
      await expectFit();
      await page.keyboard.press('Escape');
    }
    await page.goto('/play/somerset/?deal=0');
    await page.getByRole('navigation').waitFor();
    expect((await page.getByRole('navigation').boundingBox())!.height, 'one line of links').toBeLessThan(60);
    await expectFit();
  });
}

test('on a phone on its side, a message and the controls never cover each other', async ({ page }) => {
  await sit(page, '/play/pas-seul?deal=617');
  await button(page, 'Hint').click();
  await button(page, 'Play it').waitFor();
  for (const [width, height] of [
    [568, 320],
    [640, 360],
    [667, 375],
    [844, 390],
    [1000, 480],
  ]) {
    await page.setViewportSize({ width, height });
    const message = (await said(page).locator('> *').boundingBox())!;
    const controls = (await page.getByRole('group', { name: 'Controls' }).boundingBox())!;
    expect(message.x + message.width <= controls.x || message.y + message.height <= controls.y).toBe(true);
    await button(page, 'Play it').click({ trial: true });
  }
});
