// The replay page, and a game to study on it.
import { buildTree, formatLink, readGame } from '@patience/replay';
import type { Page } from '@playwright/test';

/** Winnable until its third move. 10♥ to column 8 is one of four moves that keep the win instead. */
export const THROWN_AWAY = '[Game "somerset"] [Deal "9"] 8C-4 7H-4 4D-1 JD-10 TH-8';

export const linkTo = (record: string, query = '') => `/replay/${query}#${formatLink(buildTree(readGame(record)))}`;
export const scrubber = (page: Page) => page.getByRole('slider');
export const review = (page: Page) => page.getByRole('region', { name: 'Review' });

export async function transfer(page: Page, how: 'drop' | 'paste', text: string) {
  await page.evaluate(
    ([how, text]) => {
      const data = new DataTransfer();
      if (how === 'drop') data.items.add(new File([text], 'game.patience'));
      else data.setData('text/plain', text);
      const init = { bubbles: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(how === 'drop' ? new DragEvent(how, init) : new ClipboardEvent(how, init));
    },
    [how, text],
  );
}
