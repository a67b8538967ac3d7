// Reading a whole page of figures at once.
import type { Page } from '@playwright/test';

/** The statistics page's figures, by table and by name. */
export function statisticsShown(page: Page) {
  return page.locator('main section').evaluateAll((tables) => {
    const figures = (table: Element) =>
      [...table.querySelectorAll('dt')].map((name) => [name.textContent, name.nextElementSibling!.textContent]);
    return Object.fromEntries(tables.map((table) => [table.ariaLabel, Object.fromEntries(figures(table))]));
  });
}
