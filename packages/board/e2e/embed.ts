import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import type { PatienceBoardElement } from '../src/element/api.js';

declare global {
  /** In the page: the element whose `id` is "board". */
  const board: PatienceBoardElement;
}

export const SCRIPT = createRequire(import.meta.url).resolve('@patience/board/element');
export const SOLVER_SCRIPT = SCRIPT.replace('patience-board.js', 'patience-solver.js');

export const attribute = (text: string) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

/** Opens a plain page that has one script tag and this markup, with these files beside it. `null` is a missing one. */
export async function embed(page: Page, markup: string, files: Record<string, string | Buffer | null> = {}, head = '') {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>A blog</title>${head}
    <meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
    ${markup.includes('<script src') ? '' : '<script src="patience-board.js"></script>'}
    <main><h1>A blog</h1>${markup}</main>`;
  await page.route('/blog/*', (route) => {
    const name = route.request().url().split('/').at(-1)!;
    if (name === 'patience-board.js') return route.fulfill({ path: SCRIPT });
    if (name === 'patience-solver.js' && !(name in files)) return route.fulfill({ path: SOLVER_SCRIPT });
    if (name === '') return route.fulfill({ contentType: 'text/html', body: html });
    return route.fulfill(files[name] ? { body: files[name] } : { status: 404 });
  });
  await page.goto('/blog/');
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
