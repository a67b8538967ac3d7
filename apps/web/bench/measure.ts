import { expect, type Page } from '@playwright/test';
import { MAIN_GAMES, golf, pyramid, spider, tripeaks, yukon, type AnyRules } from '@patience/rules';

export const TIMED_GAMES: readonly AnyRules[] = [...MAIN_GAMES, yukon, spider, pyramid, tripeaks, golf];
export const FIRST_DEAL: number = Number(process.env.DEAL ?? 5001);
export const DEALS: number = Number(process.env.DEALS ?? 5);
export const SLOWDOWN: number = 4;

/** Slows the page's own thread. Chromium does not slow its workers. */
export async function slowDown(page: Page): Promise<void> {
  const tools = await page.context().newCDPSession(page);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
}

export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1];
}

/** Prints a figure beside its target. A miss fails the run, once every figure has been printed. */
export function report(name: string, figure: number, target: number, unit: string): void {
  const amount = `${figure.toFixed(0)} ${unit}`.padStart(8);
  console.log(`${name.padEnd(66)}${amount}   target ${target} ${unit}   ${figure <= target ? 'met' : 'MISSED'}`);
  expect.soft(figure, name).toBeLessThanOrEqual(target);
}

/** The milliseconds from a click on one element until each of some others has been painted. */
export function timesUntil(page: Page, clicked: string, awaited: readonly string[]): Promise<number[]> {
  return page.evaluate(
    (selectors) => {
      const start = performance.now();
      document.querySelector<HTMLElement>(selectors.clicked)?.click();
      return Promise.all(
        selectors.awaited.map(async (selector) => {
          do await new Promise(requestAnimationFrame);
          while (!document.querySelector(selector));
          await new Promise((painted) => setTimeout(painted));
          return performance.now() - start;
        }),
      );
    },
    { clicked, awaited },
  );
}

export async function timeUntil(page: Page, clicked: string, awaited: string): Promise<number> {
  return (await timesUntil(page, clicked, [awaited]))[0];
}
