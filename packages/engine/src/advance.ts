import { playOnDraft, type AnyPosition, type AnyRules } from '@patience/rules';
import { Immer } from 'immer';
import type { GameEvent } from './events.js';

// Positions are read-only by type and not frozen: frozen arrays are slow to copy, and opening a long log copies many.
const { produce }: Immer = new Immer({ autoFreeze: false });

/** The position after a legal event. The game's family changes a draft, and immer shares the rest with the old position. */
export function afterEvent(rules: AnyRules, position: AnyPosition, event: GameEvent): AnyPosition {
  const step = event.type === 'move' ? event.move : 'card' in event && event;
  if (!step) return position;
  return produce(position, (draft) => playOnDraft(rules, draft, step, position));
}
