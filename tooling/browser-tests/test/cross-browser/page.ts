// Finding, reading and pressing things on a page, in any `Browser`.
import { expect } from 'vitest';
import type { Browser, Point } from './browser.js';

const ROOT = "(document.querySelector('patience-board')?.shadowRoot ?? document)";

/** An expression for the first element that a selector matches and that holds a text, in the page or the element. */
const find = (selector: string, text = '') =>
  `[...${ROOT}.querySelectorAll(${JSON.stringify(selector)})]
    .find((found) => found.textContent.includes(${JSON.stringify(text)}))`;

export const card = (name: string) => find(`[data-card="${name}"]`);
export const column = (number: number) => find(`[data-pile="${number}"]`);
export const button = (text: string) => find('button, a', text);
export const labelled = (label: string) => find(`[aria-label="${label}"]`);
export const element = find;

export function pageOf(browser: Browser) {
  /** Waits until an expression in the page meets an expectation. */
  const sees = (expression: string) => expect.poll(() => browser.evaluate(expression), { timeout: 30_000 });

  /** Near the top of an element, where a covered card still shows, once it has come to rest. */
  async function pointOn(target: string): Promise<Point> {
    await sees(`Boolean(${target})`).toBe(true);
    await sees(`${ROOT}.getAnimations().some(({ playState }) => playState === 'running')`).toBe(false);
    return browser.evaluate(
      `(({ x, y, width }) => ({ x: x + width / 2, y: y + 10 }))(${target}.getBoundingClientRect())`,
    );
  }

  return {
    click: async (target: string) => browser.stroke([await pointOn(target)]),
    async drag(source: string, target: string) {
      const [from, to] = [await pointOn(source), await pointOn(target)];
      await browser.stroke([from, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to]);
    },
    sees,
  };
}
