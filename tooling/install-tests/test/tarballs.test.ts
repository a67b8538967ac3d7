import { copyFileSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { NPM_INSTALL, ROOT, outside, shell } from './outside.js';

const project = outside();
const write = (name: string, text: string) => writeFileSync(join(project, name), text);

const PAGES = [
  ...['rules', 'engine', 'replay', 'solver', 'session'].map((name) => `packages/${name}/README.md`),
  'docs/embedding.md',
];

function examplesIn(page: string, language: string) {
  const blocks = readFileSync(join(ROOT, page), 'utf8').matchAll(/^```(\w+)\n([^]*?)^```/gm);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}

async function newPage() {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM_PATH,
    args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
  });
  onTestFinished(() => browser.close());
  return browser.newPage({ reducedMotion: 'reduce' });
}

beforeAll(async () => {
  await shell(`pnpm --filter "./packages/*" pack --pack-destination "${project}"`, ROOT);
  const tarballs = readdirSync(project).map((name) => `./${name}`);
  write('package.json', '{ "type": "module" }');
  await shell(`${NPM_INSTALL} ${tarballs.join(' ')} @xstate/svelte@5 vite@8 @sveltejs/vite-plugin-svelte@7`, project);
});

test('a plain Node script solves a deal, plays it on the machine and shares it', async () => {
  write(
    'win.js',
    `import { somerset, startGame, statusOf } from '@patience/engine';
    import { buildTree, formatLink, readLink } from '@patience/replay';
    import { solve } from '@patience/solver';

    const actor = startGame(somerset, { deal: 2 });
    const game = () => actor.getSnapshot().context.game;
    for (const move of solve(somerset, game().point.position).moves) actor.send({ type: 'move', move });
    const link = formatLink(buildTree(game()));
    console.log(statusOf(readLink(link).tree.game), link.length < 300);`,
  );
  expect(await shell('node win.js', project)).toBe('won true\n');
});

test("the manual's examples compile in a strict project, and print what their comments say", async () => {
  const examples = PAGES.flatMap((page) => examplesIn(page, 'ts').map((code) => ({ page, code })));
  expect(new Set(examples.map(({ page }) => page))).toEqual(new Set(PAGES));
  examples.forEach(({ code }, index) => write(`example-${index}.ts`, code));
  write(
    'typed.ts',
    `import { somerset, startGame } from '@patience/engine';\n// @ts-expect-error\nstartGame(somerset, { deal: 1 }).send({ type: 'cheat' });`,
  );
  const compilerOptions = { strict: true, skipLibCheck: false, module: 'nodenext', target: 'es2023', types: [] };
  write('tsconfig.json', JSON.stringify({ compilerOptions }));
  await shell(`node "${createRequire(import.meta.url).resolve('typescript/bin/tsc')}"`, project);
  for (const [index, { page, code }] of examples.entries()) {
    const promised = [...code.matchAll(/\); \/\/ (.*)/g)].map((match) => `${match[1]}\n`).join('');
    expect(await shell(`node example-${index}.js`, project), page).toBe(promised);
  }
});

test("the engine's example for @xstate/svelte renders", async () => {
  write('Game.svelte', examplesIn('packages/engine/README.md', 'svelte')[0]);
  write(
    'render.js',
    `import { readFileSync, writeFileSync } from 'node:fs';
    import { compile } from 'svelte/compiler';
    import { render } from 'svelte/server';

    writeFileSync('Game.js', compile(readFileSync('Game.svelte', 'utf8'), { generate: 'server' }).js.code);
    console.log(render((await import('./Game.js')).default).body);`,
  );
  expect(await shell('node render.js', project)).toMatch(/<p>playing<\/p>.*<button>QC-3<\/button>/);
});

test('one script tag puts a game on a page, and a replay of a game defined in a file', async () => {
  const element = createRequire(join(project, 'package.json')).resolve('@patience/board/element');
  copyFileSync(element, join(project, 'patience-board.js'));
  const record = readFileSync(join(ROOT, 'packages/replay/fixtures/v1-custom.patience'), 'utf8');
  const replay = `<patience-board record='${record}'></patience-board>`;
  write('page.html', `<!doctype html><meta charset="utf-8">${examplesIn('docs/embedding.md', 'html')[0]}${replay}`);
  const page = await newPage();
  await page.goto(pathToFileURL(join(project, 'page.html')).href);
  const [game, , viewer] = await page.locator('patience-board').all();
  const pileOf = (board: typeof game, card: string) =>
    expect.poll(() => board.locator(`[data-card="${card}"]`).getAttribute('data-in'), { timeout: 60_000 });

  await game.locator('[data-card="TH"]').click();
  await pileOf(game, 'TH').toBe('2');
  await viewer.getByRole('button', { name: 'Forward' }).click();
  await pileOf(viewer, '4S').toBe('3');
});

test("built into a default Vite app, the README's table has dark and red suits on light cards, on green", async () => {
  write('App.svelte', examplesIn('packages/board/README.md', 'svelte')[0]);
  write(
    'main.js',
    `import { mount } from 'svelte';
    import App from './App.svelte';
    mount(App, { target: document.body });`,
  );
  write('index.html', '<!doctype html><meta charset="utf-8"><script type="module" src="main.js"></script>');
  write(
    'vite.config.js',
    `import { svelte } from '@sveltejs/vite-plugin-svelte';
    export default { plugins: [svelte()] };`,
  );
  await shell('npx vite build', project);
  const page = await newPage();
  await page.route('**', (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({ path: join(project, 'dist', pathname) });
  });
  await page.goto('http://localhost/index.html');

  /** The share of an element's pixels that have each kind of colour. */
  async function coloursOf(selector: string) {
    const picture = await page.locator(selector).screenshot();
    return page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
        canvas.drawImage(image, 0, 0);
        const { data } = canvas.getImageData(0, 0, image.width, image.height);
        const shares = { light: 0, dark: 0, red: 0, green: 0 };
        for (let i = 0; i < data.length; i += 4) {
          const [r, g, b] = data.subarray(i, i + 3);
          const kinds = {
            light: Math.min(r, g, b) > 220,
            dark: Math.max(r, g, b) < 60,
            red: r > g + 90,
            green: g > r + 30,
          };
          for (const [kind, found] of Object.entries(kinds)) if (found) shares[kind] += 4 / data.length;
        }
        return shares;
      },
      [...picture],
    );
  }

  const [black, red] = [await coloursOf('[data-card="7C"]'), await coloursOf('[data-card="TH"]')];
  expect(Math.min(black.light, red.light)).toBeGreaterThan(0.4);
  expect(Math.min(black.dark, red.red)).toBeGreaterThan(0.05);
  expect((await coloursOf('[role="application"]')).green).toBeGreaterThan(0.2);
});
