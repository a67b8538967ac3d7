import { join } from 'node:path';
import { chromium, type Locator, type Page } from '@playwright/test';
import { expect, onTestFinished } from 'vitest';

/** A page that lasts for one test, which fails if a script throws or warns. */
export async function newPage() {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM_PATH,
    args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
  });
  const faults: string[] = [];
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'warning' && faults.push(message.text()));
  return page;
}

/** Opens a built site's page, and gives a list that gains the name of each file fetched. */
export async function openSite(page: Page, folder: string, name: string = 'index.html') {
  const fetched: string[] = [];
  await page.route('**', (route) => {
    const { pathname } = new URL(route.request().url());
    fetched.push(pathname);
    return route.fulfill({ path: join(folder, pathname) });
  });
  await page.goto(`http://localhost/${name}`);
  return fetched;
}

export const card = (within: Page | Locator, name: string) => within.locator(`[data-card="${name}"]`);

export const pileOf = (within: Page | Locator, name: string) =>
  expect.poll(() => card(within, name).getAttribute('data-in'));
