import type { Action, FamilyPosition, FamilyRules } from '@patience/rules';
import { actionsIn, afterAction } from '@patience/rules/actions';
import { SortedQueue } from '../../search/queue.js';

/** A position, and the way to it from where a walk began. */
export interface Reached {
  readonly position: FamilyPosition;
  readonly key: string;
  readonly path: readonly Action[];
}

export interface Walker {
  keyOf(position: FamilyPosition): string;
  /** How soon to look beyond a position: the lowest goes first, and `undefined` means never. */
  visit(reached: Reached): number | undefined;
  /** Whether to give up, after trying this many moves. */
  isEnough(moves: number): boolean;
}

/** Visits each position near one, once. It is for walks of a few thousand moves. Returns whether it saw them all. */
export function walk(rules: FamilyRules, start: FamilyPosition, walker: Walker): boolean {
  const first = { position: start, key: walker.keyOf(start), path: [] };
  const seen = new Set([first.key]);
  const waiting = new SortedQueue<Reached>();
  waiting.push(first, 0);
  for (let moves = 0, from; (from = waiting.pop());) {
    if (walker.isEnough(moves)) return false;
    for (const action of actionsIn(rules, from.position)) {
      moves++;
      const position = afterAction(rules, from.position, action);
      const key = walker.keyOf(position);
      if (seen.has(key)) continue;
      seen.add(key);
      const reached = { position, key, path: [...from.path, action] };
      const order = walker.visit(reached);
      if (order !== undefined) waiting.push(reached, order);
    }
  }
  return true;
}
