import { settings } from '$lib/settings.svelte.js';
import type { Rules } from '@patience/rules';
import type { Grade } from '@patience/solver';
import { anyDeal, takeDeal } from './shelf.js';

export interface FreshDeal {
  readonly deal: number;
  readonly grade?: Grade;
  /** What the player should know, if this is not the kind of deal that they chose. */
  readonly shortfall?: string;
}

/** A new deal, as near to the player's choices as the rules allow. */
export async function freshDeal(rules: Rules, signal: AbortSignal): Promise<FreshDeal> {
  const { winnableOnly, grade: wanted } = settings.current;
  if (!winnableOnly) return { deal: anyDeal() };
  const found = await takeDeal(rules, wanted, signal);
  if (!found) {
    return {
      deal: anyDeal(),
      shortfall: 'The solver found no winnable deal under these rules. This one may be impossible.',
    };
  }
  if (wanted === 'any' || wanted === found.grade) return found;
  return { ...found, shortfall: `No ${wanted} deal was found under these rules. This one is ${found.grade}.` };
}
