import { freecell, type Card } from '@patience/rules';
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

test('a card stays in the cell where it was dropped, through undo and redo', async ({ page }) => {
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
  const columns = [
    'KS QH JS',
    '',
    'AC 2C 3C 4C 5C 6C 7C 8C',
    'AD 2D 3D 4D 5D 6D 7D 8D',
    'AH 2H 3H 4H 5H 6H 7H 8H',
    'AS 2S 3S 4S 5S 6S 7S 8S',
    '9C 9D 9H 9S TC TD TH KC KD KH',
    'TS JC JD JH QC QD QS',
  ];
  const board = `[Game "freecell"] [Columns "${columns.join(' / ')}"] [Rules "cells=1"]`;
  await embed(page, `<patience-board play record='${board}'></patience-board>`);
  await drag(page, 'KS', 2);
  await expect(page.getByRole('status')).toHaveText(/has 3 cards, and there is room to move only 2/);
  await drag(page, 'QH', 2);
  await expectIn(page, 'JS', '2');
});
