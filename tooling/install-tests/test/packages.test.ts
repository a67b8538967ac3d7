// What each package must be, as it is published.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import ts from 'typescript';
import { describe, expect, inject, test } from 'vitest';
import { ROOT } from './outside.js';

/** The values and types that a package exports, from all its entry points. */
function exportsOf(folder: string) {
  const { exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const entries = Object.values<{ types?: string }>(exports).flatMap(({ types }) => (types ? join(folder, types) : []));
  const program = ts.createProgram(entries, { noLib: true, types: [], module: ts.ModuleKind.Preserve });
  const checker = program.getTypeChecker();
  return entries
    .flatMap((entry) => checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)!)!))
    .map(({ name }) => name);
}

describe.each(readdirSync(join(ROOT, 'packages')))('@patience/%s', (name) => {
  test('passes publint', async () => {
    const tarball = new Uint8Array(readFileSync(join(inject('tarballs'), `patience-${name}.tgz`))).buffer;
    const { messages, pkg } = await publint({ pack: { tarball }, strict: true });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  test('lists every export in its README, under API', () => {
    const folder = join(ROOT, 'packages', name);
    const [, api = ''] = readFileSync(join(folder, 'README.md'), 'utf8').split(/^## API$/m);
    const names = exportsOf(folder);
    expect(names.length).toBeGreaterThan(10);
    expect(names.filter((each) => !new RegExp(`\`${each}[\`(]`).test(api)).join(' ')).toBe('');
  });
});
