import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { button, embed } from './embed.js';
import { card } from './table.js';

test("the README's HTML shows a game and a replay", async ({ page }) => {
  const [, html] = /```html\n(.*?)```/s.exec(readFileSync(new URL('../README.md', import.meta.url), 'utf8'))!;
  await embed(page, html);
  await expect(button(page, 'Restart')).toBeVisible();
  await expect(page.getByRole('slider')).toHaveValue('1');
});

test("the README's table plays, and says why a move is refused", async ({ page }) => {
  await page.goto('/');
  await page.evaluate(() => window.showExample(0));
  await card(page, '3H').dragTo(card(page, 'QD'));
  await expect(page.getByRole('status')).toContainText('3♥ needs a black 4');
  await card(page, 'JS').click();
  await expect(card(page, 'JS')).toHaveAttribute('data-in', '1');
});

test("the README's replay is steered by its page", async ({ page }) => {
  await page.goto('/');
  await page.evaluate(() => window.showExample(1));
  await button(page, 'Show the second move').click();
  await expect(card(page, 'TH')).toHaveAttribute('data-in', '1');
});
