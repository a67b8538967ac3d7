import { expect, type Page } from '@playwright/test';
import { newGame } from '@patience/engine';
import { somerset } from '@patience/rules';
import { audit } from './audit.js';
import { fillStore, sitAt } from './store.js';
import { PHONE, after, button, link, sit, test, winningMoves } from './table.js';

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

    test('axe finds nothing on any page or dialog', async ({ page }) => {
      await page.goto('/');
      await page.getByText('Fair deals').waitFor();
      await audit(page);
      await button(page, 'Options').first().click();
      await auditDialog(page, 'New deal');
      await button(page, 'How to play').first().click();
      await auditDialog(page, 'How to play');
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

      await page.goto('/history/');
      await page.getByText('Won', { exact: true }).waitFor();
      await audit(page);
      await link(page, 'Statistics').click();
      await page.getByText('100%').waitFor();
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
