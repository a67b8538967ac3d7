import { expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { button, dealt, drag, figure, link, saved, test } from './table.js';

const BUILD = fileURLToPath(new URL('../build', import.meta.url));
const FOLDER = '/games/cards';

let server: Server;
let home: string;
let updated: boolean;

test.use({ serviceWorkers: 'allow', firstVisit: true });

// A host that knows nothing of the app, serves its files from a folder, and redirects one page's address.
test.beforeEach(async () => {
  const files = sirv(BUILD);
  updated = false;
  server = createServer((request, response) => {
    if (!request.url!.startsWith(`${FOLDER}/`)) return response.writeHead(404).end();
    request.url = request.url!.slice(FOLDER.length);
    if (request.url === '/history/') return response.writeHead(301, { location: 'index.html' }).end();
    // The next release has other scripts, so this one's are gone from the host.
    if (updated && request.url.includes('/immutable/') && request.headers['sec-fetch-dest'] !== 'empty') {
      return response.writeHead(404).end();
    }
    if (!updated || request.url !== '/service-worker.js') return files(request, response);
    const { version } = JSON.parse(readFileSync(`${BUILD}/_app/version.json`, 'utf8'));
    const script = readFileSync(`${BUILD}/service-worker.js`, 'utf8').replaceAll(version, 'next');
    return response.writeHead(200, { 'content-type': 'text/javascript' }).end(script);
  });
  await new Promise<void>((resolve) => server.listen(0, 'localhost', resolve));
  home = `http://localhost:${(server.address() as AddressInfo).port}${FOLDER}/`;
});

function shutDown() {
  server.close();
  server.closeAllConnections();
}
test.afterEach(shutDown);

async function visit(page: Page) {
  await page.goto(home);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test('under a sub-path, the site is installable and whole offline after one visit @long', async ({ page, context }) => {
  await visit(page);
  const tools = await context.newCDPSession(page);
  const { installabilityErrors } = await tools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  shutDown();
  await tools.send('Network.clearBrowserCache');

  await page.goto(`${home}play/pas-seul`);
  await dealt(page);
  await button(page, 'Hint').click();
  await button(page, 'Chances').click();
  await expect(page.getByRole('group', { name: 'Chance of winning' })).toContainText('%');
  await page.goto(`${home}play/somerset?deal=2`);
  await dealt(page);
  await button(page, 'Hint').click();
  await button(page, 'Play it').click();
  await button(page, 'Menu').click();
  await button(page, 'Share').click();
  const shared = await page.getByLabel('Link').inputValue();
  expect(shared).toContain(`${home}replay/#`);
  await page.goto(shared);
  await button(page, 'Forward').click();
  await link(page, 'History').click();
  await page.waitForURL(`${home}history/`);
  await page.reload();
  await link(page, 'Continue Somerset · Deal 2').click();
  await expect(figure(page, 'Moves')).not.toHaveText('0');
  await link(page, 'Home').click();
  await expect(page).toHaveURL(home);

  await link(page, 'Games').click();
  await link(page, 'Play Eight Off').click();
  await dealt(page);
  await page.goto(`${home}games/new`);
  await page.getByLabel('Name').fill('Mine');
  await button(page, 'Save and play').click();
  await dealt(page);
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Mine (custom)');

  await page.goto(`${home}index.html`);
  await expect(link(page, 'Continue Somerset')).toBeVisible();
  await page.goto(`${home}play/somerset/index.html?deal=2`);
  await expect(figure(page, 'Moves')).not.toHaveText('0');
});

test('an update in mid-game waits until the game is closed, and takes nothing from it @long', async ({
  page,
  context,
}) => {
  const releases = (tab: Page) => tab.evaluate(async () => (await caches.keys()).map((name) => name.split(' ').at(-1)));
  await visit(page);
  await link(page, 'Play Pas Seul').click();
  await dealt(page);
  const table = await page.getByRole('application').elementHandle();
  updated = true;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await drag(page, 'draw');
  await saved(page);
  expect(await table!.evaluate((element) => element.isConnected)).toBe(true);
  expect(await releases(page)).toHaveLength(2);

  await page.reload();
  await button(page, 'Hint').click();
  await button(page, 'Play it').click();
  await button(page, 'Menu').click();
  await button(page, 'Share').click();
  await expect(page.getByLabel('Link')).toHaveValue(/replay/);
  const moves = await figure(page, 'Moves').innerText();

  await page.close();
  const next = await context.newPage();
  await expect(async () => {
    await next.goto('about:blank');
    await next.goto(home);
    expect(await releases(next)).toEqual(['next']);
  }).toPass();
  await link(next, 'Continue Pas Seul').click();
  await expect(figure(next, 'Moves')).toHaveText(moves);
});
