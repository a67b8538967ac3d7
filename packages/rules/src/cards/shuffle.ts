import { PatienceError, quote } from '../error.js';

export const MAX_DEAL: number = 2 ** 31 - 1;

function checkNumber(deal: number, written: string): number {
  if (Number.isInteger(deal) && deal >= 1 && deal <= MAX_DEAL) return deal;
  throw new PatienceError('bad-deal', `a deal is a whole number from 1 to ${MAX_DEAL}, not ${quote(written)}`);
}

/** Reads a deal's number: `617`, `#617`, `1,000,000`, or PySolFC's `ms617`. @throws PatienceError for anything else. */
export function parseDealNumber(text: string): number {
  const plain = /^#?(?:ms)?(\d+|\d{1,3}([,\s]\d{3})+)$/i.test(text.trim());
  return checkNumber(plain ? Number(text.replace(/\D/g, '')) : NaN, text);
}

/**
 * The Microsoft FreeCell shuffle. Stored deal numbers depend on it, so it never changes.
 * @throws PatienceError for a number out of range.
 */
export function shuffle<Item>(deck: readonly Item[], deal: number): Item[] {
  const left = [...deck];
  let seed = checkNumber(deal, String(deal));
  return deck.map(() => {
    seed = (Math.imul(seed, 214013) + 2531011) & MAX_DEAL;
    const index = (seed >> 16) % left.length;
    const card = left[index];
    left[index] = left[left.length - 1];
    left.pop();
    return card;
  });
}

/** Takes cards from the front of `deck`, and deals them in rows from the left, passing over the columns that are full. */
export function dealInRows<Item>(deck: Item[], heights: readonly number[]): Item[][] {
  const columns: Item[][] = heights.map(() => []);
  let dealt = 0;
  for (let row = 0, rows = Math.max(...heights); row < rows; row++) {
    for (let column = 0; column < columns.length; column++) {
      if (row < heights[column]) columns[column].push(deck[dealt++]);
    }
  }
  deck.splice(0, dealt);
  return columns;
}
