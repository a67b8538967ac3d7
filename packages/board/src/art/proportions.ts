/** A card's height over its width. Lengths below are in hundredths of its width. */
export const ASPECT: number = 1.4;

/** The height of the rank and suit on a card with a full set of pips. */
export const FULL_INDEX: number = 18;

const MARGIN: number = 0.1;
const BORDER: number = 1.8;

/** The paper left above an index of this height, and below it when the card is covered. */
export function indexMargin(index: number): number {
  return BORDER + index * MARGIN;
}

/** The strip that must stay uncovered for an index of this height to show. */
export function stripFor(index: number): number {
  return index + 2 * indexMargin(index);
}

/** The tallest index that shows in this strip. */
export function indexFor(strip: number): number {
  return (strip - 2 * BORDER) / (1 + 2 * MARGIN);
}
