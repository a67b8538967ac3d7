import { settings } from '$lib/settings.svelte.js';
import type { Rules } from '@patience/rules';
import type { Grade } from '@patience/solver';
import { chosenKind } from './kind.js';
import { Shelf, anyDeal } from './shelf.js';

export interface FreshDeal {
  readonly deal: number;
  readonly grade?: Grade;
  readonly fair?: boolean;
  /** What the player should know, if this is not the kind of deal that they chose. */
  readonly shortfall?: string;
}

/** A new deal, as near to the player's choices as the rules allow. Being fair comes before the grade. */
export async function freshDeal(rules: Rules, signal: AbortSignal): Promise<FreshDeal> {
  const [kind, wanted] = [chosenKind(rules), settings.current.grade];
  if (kind === 'any') return { deal: anyDeal() };
  const fair = kind === 'fair' ? await new Shelf(rules, 'fair').take(wanted, signal) : undefined;
  const found = fair ? { ...fair, fair: true } : await new Shelf(rules, 'winnable').take(wanted, signal);
  if (!found) {
    return {
      deal: anyDeal(),
      shortfall: 'The solver found no winnable deal under these rules. This one may be impossible.',
    };
  }
  const shortfalls = [
    kind === 'fair' && !fair && 'No fair deal is ready under these rules. This one can be won with every card known.',
    ![found.grade, 'any'].includes(wanted) &&
      `No ${wanted} deal was found under these rules. This one is ${found.grade}.`,
  ];
  return { ...found, shortfall: shortfalls.filter(Boolean).join(' ') || undefined };
}
