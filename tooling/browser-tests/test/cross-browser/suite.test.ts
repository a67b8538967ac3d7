import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { BROWSERS, type Browser } from './browser.js';
import { button, card, column, element, labelled, pageOf } from './page.js';

const PORT = Number(process.env.PORT ?? 4320);
const SITE = `http://127.0.0.1:${PORT}`;
const BUILD = fileURLToPath(new URL('../../../../apps/web/build', import.meta.url));
const ELEMENT = createRequire(import.meta.url).resolve('@patience/board/element');

/** Somebody else's pages. They declare no charset, so the browser reads them, and the script, as Windows-1252. */
const BLOG: Record<string, string | Buffer> = {
  '/blog/board.js': readFileSync(ELEMENT),
  '/blog/patience-solver.js': readFileSync(ELEMENT.replace('patience-board.js', 'patience-solver.js')),
  '/blog/hints': '<center><patience-board deal="1" hints></patience-board></center>',
  '/blog/game': '<patience-board game="somerset" deal="2"></patience-board>',
  '/blog/replay': `<patience-board record='[Game "somerset"] [Deal "2"] J&spades;-1 10&hearts;&rarr;1'></patience-board>`,
};

const app = sirv(BUILD);
const server = createServer((request, response) => {
  const body = BLOG[request.url!];
  if (!body) app(request, response);
  else if (typeof body !== 'string') response.setHeader('content-type', 'text/javascript').end(body);
  else response.setHeader('content-type', 'text/html').end(`<!doctype html><script src="board.js"></script>${body}`);
});

beforeAll(() => once(server.listen(PORT, '127.0.0.1'), 'listening'));
afterAll(() => void server.close());

describe.each(Object.keys(BROWSERS))('%s', (name) => {
  let browser: Browser;
  let page: ReturnType<typeof pageOf>;

  beforeAll(async () => {
    browser = await BROWSERS[name](PORT + 1);
    page = pageOf(browser);
    return () => browser.close();
  });

  /** Notes the page's first uncaught error. */
  function watch() {
    return browser.evaluate(`void ['error', 'unhandledrejection'].forEach((type) =>
      addEventListener(type, (event) => (window.fault ??= String(event.reason ?? event.message))))`);
  }

  async function open(path: string) {
    await browser.goto(SITE + path);
    await watch();
  }
  afterEach(async () => expect(await browser.evaluate('window.fault ?? null')).toBeNull());

  const pileOf = (name: string) => page.sees(`${card(name)}?.dataset.in`);
  const saved = () => page.sees(`${element('[data-saved]')}?.dataset.saved`).toBe('true');
  const words = () => page.sees(`${element('main, .frame')}?.textContent.replace(/\\s+/g, ' ')`);

  test('cards are played by click and by drag, and the game outlasts a reload', async () => {
    await open('/play/somerset/?deal=2');
    await page.click(card('JS'));
    await pileOf('JS').toBe('1');
    await page.drag(card('TH'), column(1));
    await pileOf('TH').toBe('1');
    await saved();
    await browser.reload();
    await pileOf('TH').toBe('1');
    await page.click(button('Undo'));
    await pileOf('TH').toBe('9');
  });

  test.each([
    ['spider', 'TS', '5', column(3)],
    ['yukon', '6C', '', column(4)],
    ['golf', 'AC', '', element('[data-pile="waste"]')],
    ['tripeaks', '5D', '', element('[data-pile="waste"]')],
    ['pyramid', '9D', '', card('4S')],
  ])('%s is dragged, paused, reloaded and hinted', async (game, name, from, target) => {
    const moves = () => page.sees(`Number(${element('dt', 'Moves')}?.nextElementSibling.textContent)`);
    await open(`/play/${game}/?deal=2`);
    await page.drag(from ? element(`[data-in="${from}"][data-card="${name}"]`) : card(name), target);
    await moves().toBe(1);
    await page.click(button('Pause'));
    await saved();
    await browser.reload();
    await watch();
    await page.click(button('Resume'));
    await moves().toBe(1);
    await page.click(button('Hint'));
    await page.click(button('Play it'));
    await moves().toBeGreaterThan(1);
  });

  test('a hint comes from the worker, and can be played', async () => {
    await open('/play/pas-seul/?deal=1');
    await pileOf('QC').toBe('2');
    await page.click(button('Hint'));
    await words().toContain('Move Q♣ onto K');
    await page.click(button('Play it'));
    await pileOf('QC').toBe('3');
  });

  test('a shared link opens a replay, whose review finds the costliest choice', async () => {
    await open('/replay/');
    await page.sees(`${element('textarea')} !== undefined`).toBe(true);
    await browser.evaluate(`Object.assign(${element('textarea')}, { value: '[Game "somerset"] [Deal "9"] 8C-4 7H-4 4D-1' })
      .dispatchEvent(new Event('input'))`);
    await page.click(button('Open'));
    await page.click(labelled('Forward'));
    await pileOf('8C').toBe('4');
    await page.click(labelled('Share'));
    await page.sees(`${labelled('Link')}?.value`).toContain('#v1');
    const link = await browser.evaluate<string>(`${labelled('Link')}.value`);

    await open('/');
    await open(link.slice(SITE.length));
    await pileOf('8C').toBe('4');
    await page.click(button('Review this game'));
    await words().toContain('costliest choice was move 3');
  });

  test('the element plays, and speaks plainly, on a page with no charset', async () => {
    await open('/blog/game');
    await page.sees('document.characterSet').toBe('windows-1252');
    await page.drag(card('JS'), column(1));
    await pileOf('JS').toBe('1');
    await page.drag(card('3H'), column(1));
    await words().toContain('3♥ needs a black 4; column 1 ends in J♠');

    await open('/blog/replay');
    await page.click(labelled('Last'));
    await pileOf('TH').toBe('1');
    await words().toContain('10♥ to column 1');
  });

  test("the element fetches its second script for a hint, and keeps out its page's styles", async () => {
    await open('/blog/hints');
    await page.click(button('Hint'));
    await words().toContain('Move Q♣ onto K');
    await page.sees(`getComputedStyle(${element('span', 'deal 1')}).textAlign`).toBe('start');
  });
});
