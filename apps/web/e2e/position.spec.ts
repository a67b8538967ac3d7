import { expect } from '@playwright/test';
import { audit } from './audit.js';
import { button, card, link, test } from './table.js';

const BOARD = `My game
foundations: C-J D-T H-9 S-8
freecells: TS - - -
: KC QD
: KD QC JH
: KS QH JS 10H 9S
: KH QS JD
:
:
:
:`;

test('a position that is typed in is solved or played on, and is still there after Back @long', async ({ page }) => {
  await page.goto('/replay/');
  await link(page, 'Enter a position').click();
  const cards = page.getByLabel('The cards');
  await cards.fill(BOARD.replace('KH ', ''));
  await expect(page.getByRole('status').first()).toContainText('KH');
  await expect(button(page, 'Find a win')).toBeDisabled();

  await cards.fill('Home: C-K D-K H-K S-9\nStock: ??\n: ?? TS\n: KS\n:\n:\n:\n:\n:');
  await button(page, 'Hint').click();
  await expect(page.getByRole('status').first()).toContainText('Send 10♠ home');
  await expect(button(page, 'Play from here')).toBeHidden();

  await cards.fill(BOARD);
  await expect(page.getByText('FreeCell, with 14 cards still in play.')).toBeVisible();
  await audit(page);
  await button(page, 'Find a win').click();
  await expect(page).toHaveURL(/\/replay\/.*#./);
  await expect(page.getByText('Won · assisted').first()).toBeVisible();

  await page.goBack();
  await expect(cards).toHaveValue(BOARD);
  await page.reload();
  await expect(cards).toHaveValue(BOARD);
  await button(page, 'Play from here').click();
  await expect(page).toHaveURL(/\/play\/freecell\//);
  await page.reload();
  await expect(card(page, 'QD')).toBeVisible();
});
