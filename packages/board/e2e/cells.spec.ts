import { DECK, defineGame, freecell, type Card } from '@patience/rules';
import { expect, test, type Page } from '@playwright/test';
import { button, embed } from './embed.js';
import { PHONE, card, centre, expectAccessible, pile, positionOf, reported, show, touchDrag } from './table.js';

test.use({ viewport: PHONE, hasTouch: true, reducedMotion: 'reduce' });

const COLUMNS = ['KC 7H', '8S', '8C', 'QD 5S', '9H', '9D', 'JC', 'JS'];
const withCells = (cells: (Card | null)[], columns = COLUMNS) => positionOf(columns, { cells });

async function drag(page: Page, name: string, to: string | number) {
  await touchDrag(page, await centre(card(page, name)), await centre(pile(page, to)));
}

const expectIn = (page: Page, name: string, id: string) => expect(card(page, name)).toHaveAttribute('data-in', id);

test('a card stays in the cell where it was dropped, through undo and redo @long', async ({ page }) => {
  await embed(page, '<patience-board game="freecell" deal="1"></patience-board>');
  await drag(page, '2H', 'c4');
  await expect(page.locator('[aria-live]').first()).toHaveText('2 of hearts to cell 4.');
  await drag(page, '8D', 'c2');
  await drag(page, '8D', 2);
  await drag(page, '8D', 'c3');
  await expectIn(page, '8D', 'c3');
  const steps = { Undo: ['2', 'c2', '3'], Redo: ['c2', '2', 'c3'] };
  for (const [name, places] of Object.entries(steps)) {
    for (const place of places) {
      await button(page, name).press('Enter');
      await expectIn(page, '8D', place);
      await expectIn(page, '2H', 'c4');
    }
  }
  await expectAccessible(page);
});

test('a hint points at a cell that is free on screen, and C plays to it', async ({ page }) => {
  await show(page, freecell, withCells([null, null, null, null]));
  await drag(page, '5S', 'c2');
  await show(page, freecell, withCells(['5S', null, null, null], COLUMNS.with(3, 'QD')), { hint: '7H-c' });
  await expectIn(page, '5S', 'c2');
  await expect(pile(page, 'c1').locator('[data-mark=hint-target]')).toBeVisible();
  await card(page, '7H').press('c');
  expect(await reported(page)).toEqual(['5S-c', '7H-c']);
  await show(page, freecell, withCells(['5S', '7H', null, null], COLUMNS.with(3, 'QD').with(0, 'KC')));
  await expectIn(page, '7H', 'c1');
});

test('a tap uses a cell only for a card with no column, and a choice ends with the cells', async ({ page }) => {
  await show(page, freecell, withCells(['2D', null, null, '3D']));
  await card(page, '5S').tap();
  await card(page, '7H').press('Enter');
  await expect(page.locator('[aria-live]')).toHaveText(
    'Holding 7 of hearts. It can go to column 2 or column 3 or a free cell.',
  );
  await expect(page.locator('[data-mark=target]')).toHaveCount(4);
  await expect(card(page, '8S')).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator(':focus')).toHaveAccessibleName('cell 3, empty');
  await page.keyboard.press('Enter');
  expect(await reported(page)).toEqual(['5S-c', '7H-c']);
});

test('a run that is too long is refused with the number that may move, its empty target not counted', async ({
  page,
}) => {
  const rest = DECK.filter((name) => !['KS', 'QH', 'JS', 'AC'].includes(name));
  const columns = [rest.slice(0, 24), rest.slice(24), ['KS', 'QH', 'JS'], ['AC']];
  const game = defineGame({ name: 'tight', columns: [24, 24, 3, 1], lift: 'supermoves', cells: 1 });
  const record = `[Game "tight"] [Definition ${JSON.stringify(JSON.stringify(game))}]
    [Columns "${columns.map((cards) => cards.join(' ')).join(' / ')}"] AC-f`;
  await embed(page, '<patience-board play src="game"></patience-board>', { game: record });
  const refusal = /has 3 cards, and there is room to move only 2/;
  await card(page, 'KS').tap();
  await expect(page.getByRole('status')).toHaveText(refusal);
  await drag(page, 'QH', 4);
  await expectIn(page, 'JS', '4');
  await button(page, 'Undo').press('Enter');
  await expect(page.getByRole('status')).toBeEmpty();
  await drag(page, 'KS', 4);
  await expect(page.getByRole('status')).toHaveText(refusal);
});
