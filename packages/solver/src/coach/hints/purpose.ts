import { CELL, FOUNDATION, NO_CARD, WASTE } from '@patience/rules/kernel';
import { isCell, type Effect } from '../effect.js';

/**
 * How one move makes a later one possible. With `takes`, the later move builds on the card that has moved. With
 * `separates`, it builds on the top card of those that have moved, which lay in its own column.
 */
type Link = 'uncovers' | 'takes' | 'separates' | 'space' | 'foundation' | 'cell';

/** What a move is for: the later move that it allows, and the gain that this leads to, which may be the same move. */
export interface Purpose {
  readonly link: Link;
  readonly next: Effect;
  readonly goal: Effect;
}

function linkBetween(first: Effect, later: Effect): Link | undefined {
  if (later.card === first.card) return undefined;
  const isBuiltOn = first.from < WASTE && later.onto === first.uncovers;
  const isFreed = later.tip === first.uncovers && !later.carriesAny;
  if (first.uncovers !== NO_CARD && (isFreed || isBuiltOn)) return 'uncovers';
  const layUnder = later.from === first.from && later.under.length < first.under.length;
  if (first.carriesAny && layUnder && later.onto === first.tip) return 'separates';
  // A card that only changed columns could be built on before.
  if (first.from >= WASTE && later.onto === first.card) return 'takes';
  if (first.empties && later.to === first.from && later.onto === NO_CARD) return 'space';
  if (first.to === FOUNDATION && later.to === FOUNDATION && later.card === first.card + 4) return 'foundation';
  return isCell(first.from) && later.takesLastCell ? 'cell' : undefined;
}

export const isGain = ({ reveals, empties, to }: Effect): boolean => reveals || empties || to === FOUNDATION;

/**
 * Follows the moves that depend on the first, and those that depend on them, to the best gain: a hidden card, then the
 * first card sent up or column emptied, then a misplaced card that finds a place.
 */
export function purposeOf([first, ...rest]: readonly Effect[]): Purpose | undefined {
  const found: Purpose[] = [];
  for (const later of rest) {
    const link = linkBetween(first, later);
    const through = found.find(({ goal }) => linkBetween(goal, later));
    if (link) found.push({ link, next: later, goal: later });
    else if (through) found.push({ ...through, goal: later });
  }
  return (
    found.find(({ goal }) => goal.reveals) ??
    found.find(({ goal }) => isGain(goal)) ??
    found.find(({ goal }) => goal.misplaced && goal.to !== CELL) ??
    found.at(0)
  );
}
