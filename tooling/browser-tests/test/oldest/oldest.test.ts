// The builds lower new syntax for the oldest browsers, but nothing can make up for a missing API or style.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { tooNewInScripts } from './scripts.js';
import { tooNewInStyles } from './styles.js';
import { browsersLacking } from './support.js';

const ROOT = fileURLToPath(new URL('../../../../', import.meta.url));

const SOURCES = ['apps/web', ...readdirSync(join(ROOT, 'packages')).map((name) => `packages/${name}`)]
  .map((folder) => join(ROOT, folder, 'src'))
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)))
  .filter((path) => !path.endsWith('.test.ts'));

/** Features that may be missing, each with the reason why that does no harm. */
const OPTIONAL: Record<string, string> = {
  'api.Navigator.share': 'The button is shown only where it exists.',
  'css.at-rules.starting-style': 'Only an animation is lost.',
  'css.properties.-webkit-tap-highlight-color': 'Other browsers draw no highlight to turn off.',
  'css.properties.cursor': 'A touch screen has no cursor.',
  'css.properties.field-sizing': 'The speed menu is a little wider.',
  'css.properties.font-family.ui-monospace': 'Another family follows it.',
  'css.properties.font-variant-emoji': 'Suits in the move list may be drawn as emoji.',
  'css.properties.forced-color-adjust': 'Safari has no forced colours to adjust.',
  'css.properties.overflow-anchor': 'Safari does no scroll anchoring to turn off.',
  'css.properties.resize': 'A text box keeps its size.',
  'css.properties.user-select': "The board also sets -webkit-user-select, and the app's build adds it.",
};

function faultsAmong(uses: { feature: string; place: string }[]) {
  return uses
    .filter(({ feature }) => !Object.keys(OPTIONAL).some((name) => `${feature}.`.startsWith(`${name}.`)))
    .map(({ feature, place }) => `${place}: ${feature} (${browsersLacking(feature)})`);
}

test('the scripts use no API that an oldest browser lacks', async () => {
  const scripts = SOURCES.filter((path) => /\.(ts|svelte)$/.test(path));
  expect(faultsAmong(await tooNewInScripts(ROOT, scripts))).toEqual([]);
});

test('the styles use no feature that an oldest browser lacks', () => {
  const uses = SOURCES.filter((path) => /\.(css|svelte)$/.test(path)).flatMap((place) => {
    const text = readFileSync(place, 'utf8');
    const css = place.endsWith('.css') ? text : (/<style>(.*)<\/style>/s.exec(text)?.[1] ?? '');
    return tooNewInStyles(css).map((feature) => ({ feature, place }));
  });
  expect(faultsAmong(uses)).toEqual([]);
});

test('APIs that are too new are found', async () => {
  const found = await tooNewInScripts(ROOT, [fileURLToPath(new URL('sample/TooNew.svelte', import.meta.url))]);
  expect(found.map(({ feature }) => feature)).toEqual([
    'javascript.builtins.Promise.withResolvers',
    'api.URLSearchParams.size',
    'api.Window.requestIdleCallback',
    'api.Element.checkVisibility',
    'api.URL.canParse_static',
    'javascript.builtins.Object.groupBy',
  ]);
});

test.each([
  ['a { --ink: light-dark(red, blue) }', 'css.types.color.light-dark'],
  ['a { anchor-name: --a }', 'css.properties.anchor-name'],
  ['a { container-type: scroll-state }', 'css.properties.container-type.scroll-state'],
  ['a:popover-open {}', 'css.selectors.popover-open'],
  ['a { & b {} }', 'css.selectors.nesting'],
  ['@starting-style {}', 'css.at-rules.starting-style'],
])('%s is found to be too new', (css, feature) => {
  expect(tooNewInStyles(css)).toContain(feature);
});
