// Finding, reading and pressing things on a page, in any `Browser`.
import { expect, vi } from 'vitest';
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
  function pointOn(target: string): Promise<Point> {
    // Cards are drawn at the dealer's place before they start to move, so one still frame proves nothing.
    const measure = `(async () => {
      for (let frame = 0; frame < 5; frame++) {
        await new Promise(requestAnimationFrame);
        if (!${target} || ${ROOT}.getAnimations().some(({ playState }) => playState === 'running')) return null;
      }
      const { x, y, width } = ${target}.getBoundingClientRect();
      return { x: x + width / 2, y: y + 10 };
    })()`;
    return vi.waitUntil(() => browser.evaluate<Point | null>(measure), { timeout: 30_000 });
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
