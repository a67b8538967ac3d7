import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** One frame needs none of the machinery that joins the results of several, which takes most of the time. */
export async function audit(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
