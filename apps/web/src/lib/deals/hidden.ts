import type { Rules } from '@patience/rules';

export function hidesCards(rules: Rules): boolean {
  return rules.stock || rules.faceDown.some(Boolean);
}

/** The solver sees what a player cannot, so whatever quotes it says so. */
export function canBeWon(rules: Rules): string {
  return hidesCards(rules) ? 'can be won with every card known' : 'can be won';
}
