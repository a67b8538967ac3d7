import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './outside.js';

const PAGES = execFileSync('git', ['ls-files', '*.md', ':!*/fixtures/*-examples.md'], { cwd: ROOT, encoding: 'utf8' });

/** The anchors that GitHub gives to a page's headings. */
const anchorsOf = (file: string) =>
  [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES.trim().split('\n'))('every link in %s leads to a file, and to a heading in it', (page) => {
  const links = [...readFileSync(join(ROOT, page), 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const file = join(ROOT, path ? join(dirname(page), path) : page);
    return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('no page has what a merge left behind, even once Prettier has spaced it out', () => {
  const isMarked = (page: string) => /^(<{7} |={7}$|(> ?){7})/m.test(readFileSync(join(ROOT, page), 'utf8'));
  expect(PAGES.trim().split('\n').filter(isMarked)).toEqual([]);
});
