// Layouts in which rows of cards overlap, as in a pyramid.
import type { FamilyPosition, PileLayout } from '../family/definition.js';
import { areEmpty } from './piles.js';

export type Place = Required<Omit<PileLayout, 'runLength' | 'fan'>>;

/** Numbers the places from the top row down. A card lies under those of the next row that are half a card to its side. */
export function pictureOf(rows: readonly (readonly number[])[]): Place[] {
  const places = rows
    .flatMap((acrosses, row) => acrosses.map((across, nth) => ({ across, row, nth })))
    .map((place, index) => ({ ...place, id: String(index + 1) }));
  return places.map(({ id, across, row, nth }) => ({
    id,
    name: `row ${row + 1}, place ${nth + 1}`,
    at: [across, row],
    coveredBy: places
      .filter((other) => other.row === row + 1 && Math.abs(other.across - across) < 1)
      .map(({ id }) => id),
  }));
}

/** The places that hold a card on which nothing lies. */
export function uncoveredIn(position: FamilyPosition, places: readonly Place[]): string[] {
  const isUncovered = ({ id, coveredBy }: Place): boolean =>
    position.piles[id].length > 0 && areEmpty(position, coveredBy);
  return places.filter(isUncovered).map(({ id }) => id);
}

/** A card cannot have left while another lay on it. */
export function whyNotPicture(position: FamilyPosition, places: readonly Place[]): string | undefined {
  const hole = places.find(({ id, coveredBy }) => areEmpty(position, [id]) && !areEmpty(position, coveredBy));
  return hole && `${hole.name} is empty, but a card still lies on it`;
}
