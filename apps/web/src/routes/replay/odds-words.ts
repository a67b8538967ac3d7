import { percent } from '@patience/session';
import type { OddsPoint } from '@patience/solver';

const points = (change: number): number => Math.round(Math.abs(change) * 100);

/** "+4", "−12". */
export function signed(change: number): string {
  return `${points(change) === 0 ? '' : change > 0 ? '+' : '−'}${points(change)}`;
}

/** What the player's choices and the cards' luck came to, over a stretch of a game. */
export function totalsOf(odds: readonly OddsPoint[]): { choice: number; luck: number } {
  const total = (part: 'choice' | 'luck'): number => odds.reduce((sum, point) => sum + point[part], 0);
  return { choice: total('choice'), luck: total('luck') };
}

/** "41% (choice −9, luck +4)". */
export function describePoint({ chance, choice, luck }: OddsPoint): string {
  const parts = Object.entries({ choice, luck }).filter(([, change]) => points(change) > 0);
  const causes = parts.map(([name, change]) => `${name} ${signed(change)}`).join(', ');
  return `${chance === null ? 'undecided' : percent(chance)}${causes && ` (${causes})`}`;
}
