import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

/** The values and types that a file exports, in a list or one by one. */
const exportsOf = (path: string) =>
  [...read(path).matchAll(/^export (?:(?:type )?\{([^}]*)\}|\w+ (\w+))/gm)].flatMap(
    ([, list, name]) => list?.match(/\w+(?=\s*(,|$))/g) ?? name,
  );

test.each([
  ['rules', ['index', 'kernel/index', 'kernel/codes']],
  ['engine', ['index']],
  ['replay', ['index', 'script/index']],
])('the README of %s lists every export under API', (name, entries) => {
  const [, api] = read(`${name}/README.md`).split('\n## API\n');
  const names = entries.flatMap((entry) => exportsOf(`${name}/src/${entry}.ts`));
  expect(names.length).toBeGreaterThan(40);
  expect(names.filter((each) => !api.includes(`\`${each}\``))).toEqual([]);
});
