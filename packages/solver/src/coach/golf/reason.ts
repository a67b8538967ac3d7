import type { Action, FamilyPosition } from '@patience/rules';
import { hiddenCount } from '../families/horizon.js';
import { listed, named, say, type Phrase } from '../phrase.js';

/** A longer run is counted, and not listed. */
const MOST_NAMED: number = 5;

/** Names the run of cards that a plan plays to the waste. */
export function golfReason(plan: readonly Action[], positions: readonly FamilyPosition[]): Phrase {
  const count = plan.filter(({ type }) => type === 'move').length;
  const [first, ...rest] = positions[count].piles.waste.slice(-count).map(named);
  if (count > MOST_NAMED) return say`play ${first}, to start a run of ${count} cards`;
  const gain = hiddenCount(positions[count]) < hiddenCount(positions[0]) ? ', to turn up a card' : '';
  return say`play ${first}${rest.length > 0 ? say`, then ${listed(rest, 'and')}` : ''}${gain}`;
}
