import { pilesOf, type FamilyPosition, type FamilyRules } from '@patience/rules';

export function isWon(rules: FamilyRules, position: FamilyPosition): boolean {
  return rules.family.definition.isWon(rules, position);
}

/**
 * Roughly how far a position is from a win. Where the family does not say, each card counts until it is on a foundation,
 * and once more while it lies face down outside the stock.
 */
export function distanceOf(rules: FamilyRules, position: FamilyPosition): number {
  const { distance } = rules.family.definition;
  if (distance) return distance(rules, position);
  let count = 0;
  for (const { id, kind } of pilesOf(rules)) {
    if (kind !== 'foundation') count += position.piles[id].length + (kind === 'stock' ? 0 : position.faceDown[id]);
  }
  return count;
}
