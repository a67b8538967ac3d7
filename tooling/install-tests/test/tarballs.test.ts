import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { card, newPage, openSite, pileOf } from './browser.js';
import { NPM_INSTALL, ROOT, TARBALLS, examplesIn, outside, shell } from './outside.js';

const project = outside();
const write = (name: string, text: string) => writeFileSync(join(project, name), text);

const RELEASED = ['v1', '24f5747'].map((release) => `tooling/install-tests/fixtures/${release}-examples.md`);
const PAGES = [
  ...['rules', 'engine', 'replay', 'solver', 'session'].map((name) => `packages/${name}/README.md`),
  'docs/embedding.md',
  ...RELEASED,
];

/** What an example's comments say that it prints. */
const promisedBy = (code: string) => [...code.matchAll(/\); \/\/ (.*)/g)].map((match) => `${match[1]}\n`).join('');

beforeAll(async () => {
  write('package.json', '{ "type": "module" }');
  write(
    'vite.config.js',
    `import { svelte } from '@sveltejs/vite-plugin-svelte';
    export default { plugins: [svelte()] };`,
  );
  write('App.svelte', examplesIn('packages/board/README.md', 'svelte')[0]);
  const tools = '@xstate/svelte@5 vite@8 @sveltejs/vite-plugin-svelte@7 svelte-check@4 typescript@6.0 vue@3 vue-tsc@3';
  await shell(`${NPM_INSTALL} "${TARBALLS.join('" "')}" ${tools}`, project);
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
  write('tsconfig.json', JSON.stringify({ compilerOptions, include: ['*.ts'] }));
  await shell(`node "${createRequire(import.meta.url).resolve('typescript/bin/tsc')}"`, project);
  for (const [index, { page, code }] of examples.entries()) {
    expect(await shell(`node example-${index}.js`, project), page).toBe(promisedBy(code));
  }
});

test('the page on writing a game uses it as it says', async () => {
  copyFileSync(join(ROOT, 'examples/games/aces-up.js'), join(project, 'aces-up.js'));
  const code = examplesIn('docs/writing-a-game.md', 'js').find((each) => each.startsWith('import'))!;
  write('own-game.js', code);
  expect(await shell('node own-game.js', project)).toBe(promisedBy(code));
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
  await card(game, 'TH').click();
  await pileOf(game, 'TH').toBe('2');
  await viewer.getByRole('button', { name: 'Forward' }).click();
  await pileOf(viewer, '4S').toBe('3');
});

test('Vue and Svelte know the types of the element', async () => {
  const [vue, svelte] = ['vue', 'svelte'].map((language) => examplesIn('docs/element.md', language)[0]);
  const spoil = (code: string) => code.replace('detail.record', 'detail.moves').replace(' play ', ' play="yes" ');
  const compilerOptions = {
    strict: true,
    moduleResolution: 'bundler',
    module: 'esnext',
    target: 'es2023',
    noEmit: true,
    skipLibCheck: true,
  };
  mkdirSync(join(project, 'typed'));
  write('typed/tsconfig.json', JSON.stringify({ compilerOptions, vueCompilerOptions: { strictTemplates: true } }));
  write('typed/Right.vue', vue);
  write('typed/Wrong.vue', spoil(vue));
  write('typed/Right.svelte', svelte);
  write('typed/Wrong.svelte', spoil(svelte));
  // These must give no fault either.
  examplesIn(RELEASED[0], 'svelte').forEach((code, index) => write(`typed/Earlier${index}.svelte`, code));

  for (const checker of ['vue-tsc --project typed', 'svelte-check --workspace typed --output machine']) {
    const report = await shell(`npx ${checker}`, project).catch((error) => error.message);
    const faults = report.split('\n').filter((line) => /error TS|ERROR "/.test(line));
    expect(faults, report).toEqual([
      expect.stringMatching(/Wrong.*'("yes"|string)' is not assignable to type 'boolean/),
      expect.stringMatching(/Wrong.*'number' is not assignable to type 'string'/),
    ]);
  }
});

test("in a default Vite app, the README's table is drawn on the server, then plays, in its colours", async () => {
  write(
    'server.js',
    `import { render } from 'svelte/server';
    import App from './App.svelte';
    console.log(render(App).body);`,
  );
  await shell('npx vite build --ssr server.js --outDir server', project);
  const drawn = (await shell('node server/server.js', project)).trim();
  expect(drawn.match(/data-card="/g)).toHaveLength(52);

  write(
    'main.js',
    `import { hydrate } from 'svelte';
    import App from './App.svelte';
    hydrate(App, { target: document.querySelector('main') });`,
  );
  write(
    'index.html',
    `<!doctype html><meta charset="utf-8"><script type="module" src="main.js"></script><main>${drawn}</main>`,
  );
  await shell('npx vite build', project);
  const page = await newPage();
  await openSite(page, join(project, 'dist'));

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

  await card(page, 'TH').click();
  await pileOf(page, 'TH').toBe('2');
});
