// Checks what the coach says of a losing move, knowing only the engine's public legal moves.
import type { Game, Position } from '@patience/engine';
import { rankOf, suitOf, type Card } from '@patience/rules';
import { gamesFrom } from '../../../tooling/lab/src/cross-check/plain-search.js';
import type { Fact } from '../src/index.js';

/** Every position that legal moves lead to, or `undefined` if there are more than `limit`. */
export function positionsFrom(start: Game, limit: number): Position[] | undefined {
  const positions: Position[] = [];
  for (const [{ point }, seen] of gamesFrom(start, false)) {
    if (seen > limit) return undefined;
    positions.push(point.position);
  }
  return positions;
}

const isUp = ({ foundations }: Position, card: Card): boolean => foundations[suitOf(card)] >= rankOf(card);

function isIn(position: Position, card: Card, place: number | 'cell' | 'talon' | 'foundation'): boolean {
  if (place === 'foundation') return isUp(position, card);
  if (place === 'talon') return [...position.stock, ...position.waste].includes(card);
  return (place === 'cell' ? (position.cells ?? []) : position.columns[place - 1]).includes(card);
}

function isTrueOf(fact: Fact, position: Position): boolean {
  switch (fact.kind) {
    case 'stays':
    case 'lies':
      return isIn(position, fact.card, fact.place);
    case 'buried':
      return position.columns.some((cards) => cards.slice(0, -1).includes(fact.card));
    case 'never-up':
      return !isUp(position, fact.card);
    case 'no-space':
      return position.columns.every((cards) => cards.length > 0);
    case 'no-free-cell':
      return !position.cells?.includes(null);
  }
}

/** Whether a fact holds along some positions, of which the first is the one that it is said of. */
export function holds(fact: Fact, positions: readonly Position[]): boolean {
  return (fact.kind === 'lies' ? positions.slice(0, 1) : positions).every((position) => isTrueOf(fact, position));
}
