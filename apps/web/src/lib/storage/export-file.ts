// The export file: JSON Lines, so that a damaged line costs one game and no more.

export const FORMAT: string = 'patience-export';
export const VERSION: number = 2;

/** Games to a transaction: enough to spread its cost, and few enough to keep the page responsive. */
const BATCH: number = 200;

export function* batchesOf<Item>(items: readonly Item[], size: number = BATCH): Generator<Item[]> {
  for (let from = 0; from < items.length; from += size) yield items.slice(from, from + size);
}

/** Whether a text opens as an export does. */
export function isExport(text: string): boolean {
  return new RegExp(`^\\s*{\\s*"format"\\s*:\\s*"${FORMAT}"`).test(text);
}
