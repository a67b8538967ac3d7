import { effectsOf, type Position, type Rules } from '@patience/rules';
import { Immer } from 'immer';
import type { GameEvent } from './events.js';

// Positions are read-only by type and not frozen: frozen arrays are slow to copy, and opening a long log copies many.
const { produce }: Immer = new Immer({ autoFreeze: false });

/** The position after a legal event. The kernel says what changes, and immer shares the rest with the old position. */
export function afterEvent(rules: Rules, position: Position, event: GameEvent): Position {
  const action = event.type === 'move' ? event.move : 'card' in event && event;
  if (!action) return position;
  return produce(position, (draft) => void Object.assign(draft, effectsOf(rules, position, action)));
}
