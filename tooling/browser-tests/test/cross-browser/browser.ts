import { firefox, webkit } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { launchWebKitGtk } from './webkit-gtk.js';

export interface Point {
  x: number;
  y: number;
}

/** The little that the suite needs of a browser, so that it is written once for every way of driving one. */
export interface Browser {
  goto(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The value of an expression in the page. */
  evaluate<Value>(expression: string): Promise<Value>;
  /** Presses the mouse at the first point, moves it through the others, and lets go. */
  stroke(points: Point[]): Promise<unknown>;
  close(): Promise<unknown>;
}

/** What Playwright's browsers and Puppeteer's have in common. */
interface Launched {
  newPage(): Promise<
    Pick<Browser, 'goto' | 'reload' | 'evaluate'> & {
      mouse: { move(x: number, y: number): Promise<void>; down(): Promise<void>; up(): Promise<void> };
    }
  >;
  close(): Promise<void>;
}

async function openPage(browser: Launched): Promise<Browser> {
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    async stroke([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

const { FIREFOX_PATH, WEBKIT_DRIVER_PATH } = process.env;

/** The system's browsers where their paths are given, and otherwise Playwright's, which drives only its own builds. */
export const BROWSERS: Record<string, (freePort: number) => Promise<Browser>> = {
  async Firefox() {
    if (!FIREFOX_PATH) return openPage(await firefox.launch());
    const defaultViewport = { width: 1280, height: 720 };
    return openPage(await puppeteer.launch({ browser: 'firefox', executablePath: FIREFOX_PATH, defaultViewport }));
  },
  async WebKit(freePort) {
    return WEBKIT_DRIVER_PATH ? launchWebKitGtk(WEBKIT_DRIVER_PATH, freePort) : openPage(await webkit.launch());
  },
};
