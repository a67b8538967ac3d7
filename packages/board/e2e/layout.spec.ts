import { dealPosition, klondike, pilesOf, viewOf, viewOfPile } from '@patience/rules';
import { expect, test } from '@playwright/test';
import { fitTable, slotOf } from '../src/table/layout.js';
import { placeCards } from '../src/table/placement.js';
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE } from './table.js';

const upTo = (last: number) => [...Array(last + 1).keys()];

const BOXES = [PHONE, { width: 360, height: 300 }, { width: 640, height: 260 }, PHONE_ON_ITS_SIDE, DESKTOP];
const HANDS = ['left', 'right'] as const;

test('a hand moves the stock of an upright phone to its corner, and costs the cards no size', () => {
  const piles = pilesOf(klondike);
  for (const hand of HANDS) {
    const layout = fitTable(PHONE, piles, 3, hand);
    const { x, y } = slotOf(layout, 'stock');
    expect(hand === 'left' ? x : PHONE.width - x - layout.card.width).toBeLessThan(10);
    expect(PHONE.height - y - layout.card.height).toBeLessThan(20);
    expect(layout.card).toEqual(fitTable(PHONE, piles, 3).card);
    for (const box of BOXES.slice(1)) expect(fitTable(box, piles, 3, hand)).toEqual(fitTable(box, piles, 3));
  }
});

test('on a tall phone a deal reaches well down the felt, and the longest column still ends above the stock', () => {
  const layout = fitTable({ width: 390, height: 700 }, pilesOf(klondike), 1, 'right');
  const dealt = viewOfPile(viewOf(dealPosition(klondike, 1)), pilesOf(klondike).at(-1)!);
  const feet = upTo(12).map((more) => {
    const cards = Array(more + 1).fill('AS');
    return placeCards([{ ...dealt, cards }], layout).at(-1)!.y + layout.card.height;
  });
  expect(feet[0]).toBeGreaterThan(0.4 * layout.columnHeight);
  expect(Math.max(...feet)).toBeLessThanOrEqual(slotOf(layout, 'stock').y);
});

for (const [box, hand] of [...BOXES.map((box) => [box] as const), ...HANDS.map((hand) => [PHONE, hand] as const)]) {
  test(`in ${box.width} by ${box.height}, in ${hand ?? 'no'} hand, the piles of every possible game are on the table and apart`, () => {
    const faults: string[] = [];
    for (const columns of upTo(13).slice(1))
      for (const cells of upTo(8))
        for (const drawCount of upTo(3)) {
          const piles = pilesOf({ columns: Array(columns).fill(1), cells, stock: drawCount > 0 });
          const layout = fitTable(box, piles, drawCount || 1, hand);
          const { card, fan, columnHeight } = layout;
          const areas = piles.map(({ id, kind }) => {
            const { x, y } = slotOf(layout, id);
            const steps = kind === 'waste' ? fan.cards - 1 : 0;
            const height = kind === 'column' ? columnHeight : card.height + steps * fan.y;
            return { id, x, y, right: x + card.width + steps * fan.x, bottom: y + height };
          });
          const game = `${columns} columns, ${cells} cells, draw ${drawCount}`;
          if (card.width < 20) faults.push(`${game}: cards ${card.width} wide`);
          for (const a of areas) {
            if (a.x < 0 || a.right > box.width || a.bottom > box.height) faults.push(`${game}: ${a.id} is outside`);
            const b = areas.find((b) => b !== a && a.x < b.right && b.x < a.right && a.y < b.bottom && b.y < a.bottom);
            if (b) faults.push(`${game}: ${a.id} overlaps ${b.id}`);
          }
        }
    expect(faults).toEqual([]);
  });
}
