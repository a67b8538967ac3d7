// Each app in examples/apps is copied out of the checkout, installed and built as its README says, and played.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { historyOf } from '@patience/engine';
import { buildTree, formatLink, formatLog, readGame } from '@patience/replay';
import type { Locator, Page } from '@playwright/test';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { card, newPage, openSite, pileOf } from './browser.js';
import { NPM_INSTALL, ROOT, examplesIn, outside, shell } from './outside.js';

const folder = outside();

/** A win of Somerset's deal 2. */
const WON = readFileSync(join(ROOT, 'examples/somerset.patience'), 'utf8');
const LINE = historyOf(readGame(WON)).flatMap(({ move }) => move ?? []);

beforeAll(() => cpSync(inject('tarballs'), join(folder, 'tarballs'), { recursive: true }));

/** Installs an app before the tests of its group, and gives its folder. */
function installed(name: string) {
  const app = join(folder, 'examples/apps', name);
  const filter = (path: string) => !['node_modules', 'dist', 'package-lock.json'].includes(basename(path));
  beforeAll(async () => {
    cpSync(join(ROOT, 'examples/apps', name), app, { recursive: true, filter });
    await shell(NPM_INSTALL, app);
    expect(existsSync(join(app, 'node_modules/svelte'))).toBe(false);
  });
  return app;
}

const press = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true }).click();
const words = (locator: Locator) => expect.poll(() => locator.innerText());

/** Plays the rest of the win, after its first move. The last cards go home by themselves. */
const winFromFirstMove = (page: Page) =>
  page.evaluate((moves) => {
    const board = document.querySelector('patience-board')!;
    for (const move of moves) if (board.status === 'playing') board.move(move);
  }, LINE.slice(1));

describe('plain HTML', () => {
  const app = installed('plain-html');
  beforeAll(async () => {
    cpSync(join(ROOT, 'examples/games'), join(folder, 'examples/games'), { recursive: true });
    await shell('npm run build', app);
  });

  test('opened as a file, it deals, hints, resumes after a reload, and replays', async () => {
    const page = await newPage();
    // The search for a winnable deal then starts from deal 1, which is lost.
    await page.addInitScript(() => (Math.random = () => 0));
    await page.goto(pathToFileURL(join(app, 'dist/index.html')).href);
    const [game, opening] = [page.locator('#game'), page.locator('#opening')];
    await game.getByText('Somerset, deal 2').waitFor();
    await card(game, 'TH').click();
    await press(game, 'Hint');
    await words(game.getByRole('status')).toMatch(/^(Move \w+. onto|Send \w+. home)/);

    await page.reload();
    await pileOf(game, 'TH').toBe('2');
    await press(game, 'New deal');
    await game.getByRole('button', { name: 'Undo', disabled: true }).waitFor();

    await card(opening, 'TH').click();
    await page.keyboard.press('ArrowRight');
    await pileOf(opening, 'TH').toBe('2');
  });

  test('it plays a game of its own, with hints', async () => {
    const page = await newPage();
    await openSite(page, join(app, 'dist'), 'aces-up.html');
    await page.evaluate(() => document.querySelector('patience-board')!.newDeal(1));
    await page.getByText('Aces Up, deal 1').waitFor();
    await press(page, 'Hint');
    await words(page.getByRole('status')).toMatch(/^Move 2♦ to the discard pile/);
    await card(page, '2D').click();
    await pileOf(page, '2D').toBe('f');
  });
});

describe('React with Redux Toolkit', () => {
  const app = installed('react-redux');

  test('it builds with its types checked, and the store and the table follow each other to a win', async () => {
    writeFileSync(join(app, 'src/Manual.tsx'), examplesIn('docs/element.md', 'tsx')[0]);
    writeFileSync(
      join(app, 'src/Wrong.tsx'),
      `// @ts-expect-error
      export const property = <patience-board play="yes" />;
      // @ts-expect-error
      export const event = <patience-board onpatience-end={(e) => e.detail.move} />;
      // @ts-expect-error
      document.querySelector('patience-board')?.seek('first');`,
    );
    await shell('npm run build', app);
    const page = await newPage();
    const fetched = await openSite(page, join(app, 'dist'));
    const moves = words(page.getByText('Moves:'));

    await card(page, 'TH').click();
    await moves.toBe('Moves: TH-2');
    await press(page, 'Undo');
    await moves.toBe('Moves: none');
    await press(page, 'Redo');
    await press(page, 'Bookmark');
    expect(fetched.join()).not.toContain('solver');

    await press(page, 'Move for me');
    await moves.toMatch(/^Moves: TH-2 \S+$/);
    expect(fetched.join()).toContain('solver');
    await press(page, 'Back to the bookmark');
    await expect.poll(() => page.evaluate(() => document.querySelector('patience-board')!.moves)).toBe(1);

    await winFromFirstMove(page);
    await words(page.getByText('Deals won:')).toBe('Deals won: 1');
  });

  test("the manual's example is rendered on a server, and follows the game once hydrated", async () => {
    const write = (name: string, text: string) => writeFileSync(join(app, 'hydrated', name), text);
    mkdirSync(join(app, 'hydrated'));
    // The record that React holds is put on show.
    write('Game.tsx', examplesIn('docs/element.md', 'tsx')[0].replace('record={record}', '$& title={record}'));
    write(
      'server.tsx',
      `import { renderToString } from 'react-dom/server';
      import { Game } from './Game';
      console.log(renderToString(<Game />));`,
    );
    write(
      'client.tsx',
      `import { hydrateRoot } from 'react-dom/client';
      import { useEffect } from 'react';
      import { Game } from './Game';
      const Page = () => (useEffect(() => void (document.title = 'hydrated')), <Game />);
      hydrateRoot(document.querySelector('main'), <Page />);`,
    );
    await shell('npx vite build hydrated --config vite.config.js --ssr server.tsx --outDir server', app);
    const markup = (await shell('node hydrated/server/server.js', app)).trim();
    expect(markup).toBe('<patience-board game="somerset" play="" fourColour=""></patience-board>');
    write('index.html', `<main>${markup}</main><script type="module" src="client.tsx"></script>`);
    await shell('npx vite build hydrated --config vite.config.js', app);

    const page = await newPage();
    await openSite(page, join(app, 'hydrated/dist'));
    await expect.poll(() => page.title()).toBe('hydrated');
    const board = page.locator('patience-board');
    const held = expect.poll(() => board.getAttribute('title'));
    await page.evaluate(() => document.querySelector('patience-board')!.newDeal(2));
    await held.toContain('[Deal "2"]');
    await card(page, 'TH').click();
    await held.toContain('TH-2');
    expect(await page.evaluate(() => document.querySelector('patience-board')!.fourColour)).toBe(true);
  });
});

describe('the leaderboard', () => {
  const app = installed('leaderboard');

  async function serve() {
    const server = spawn(process.execPath, ['server.js'], {
      cwd: app,
      env: { PORT: '0' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => void server.kill());
    const [output] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    return new URL(String(output).trim()).href;
  }

  test('its page refuses a game in progress, and lists the win under a name that stays text', async () => {
    const page = await newPage();
    await page.goto(await serve());
    await card(page, 'TH').click();
    await page.getByLabel('Your name').fill('<b>Ada</b>');
    await press(page, 'Submit this game');
    await words(page.locator('output')).toBe('Refused: the game stops short of a win.');

    await winFromFirstMove(page);
    await press(page, 'Submit this game');
    await words(page.locator('#scores')).toMatch(/^<b>Ada<\/b>: \d+ moves$/);
  });

  test('it ranks true wins in any format, and says why it refuses the rest', async () => {
    const scores = `${await serve()}scores`;
    async function post(entry: unknown) {
      const body = typeof entry === 'string' ? entry : JSON.stringify(entry);
      const response = await fetch(scores, { method: 'POST', body });
      return `${response.status} ${(await response.json()).reason ?? ''}`.trim();
    }

    const helped = WON.replace('[Deal', '[Assisted "yes"]\n[Deal');
    const wins = [
      { name: 'helped', game: helped },
      { name: 'link', game: helped },
      { name: 'log', game: formatLog(readGame(WON)) },
      { name: 'link', game: formatLink(buildTree(readGame(WON))) },
      { name: 'log', game: helped },
    ];
    for (const win of wins) expect(await post(win)).toBe('200');

    expect(await post({ name: 'x', game: '[Game "somerset"] [Deal "3"]' })).toMatch(/^422 .*deal 2/);
    expect(await post({ name: 'x', game: WON.replace('TH-2', 'KD-f') })).toMatch(/^422 /);
    expect(await post({ name: 'x', game: { status: 'won' } })).toMatch(/^422 a game is text/);
    expect(await post({ name: ' ', game: WON })).toMatch(/^422 give a name/);
    for (const body of ['', '{', 'null']) expect(await post(body)).toMatch(/^400 send JSON/);
    expect(await post({ name: 'x', game: WON.padEnd(1_000_000) })).toMatch(/^413 /);

    expect(await (await fetch(scores)).json()).toEqual([
      { name: 'log', moves: LINE.length, assisted: false },
      { name: 'link', moves: LINE.length, assisted: false },
      { name: 'helped', moves: LINE.length, assisted: true },
    ]);
  });
});
