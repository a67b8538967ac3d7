// What a player can see of a table whose face-down cards are unknown. That is enough for a hint, and for nothing else.
import { eventsOf, isBuilderGame } from '@patience/engine';
import { viewOf, type AnyRules, type AnyView, type Card, type Rules } from '@patience/rules';
import { UNKNOWN, UNKNOWN_CARD, readCard } from '../cards.js';
import { MAX_DEAL_LENGTH } from '../limits.js';
import { refuse, unlessRefused } from '../read-error.js';
import { readGame } from '../read.js';
import type { RecordDefaults } from '../record/headers.js';
import type { ImportOptions } from './open.js';

export interface Seen {
  readonly rules: AnyRules;
  readonly view: AnyView;
}

/**
 * Reads a board that has `??` or `##` for face-down cards, or for cards in the stock. Any other text gives `undefined`,
 * and is for `readGame`. @throws PatienceError
 */
export function readView(text: string, defaults: RecordDefaults = {}): Seen | undefined {
  let hasUnknownCard = false;
  const readHidden = (word: string): Card => {
    hasUnknownCard ||= UNKNOWN_CARD.test(word);
    return UNKNOWN_CARD.test(word) ? UNKNOWN : readCard(word);
  };
  const options: ImportOptions = { ...defaults, readHidden };
  // The first reading only looks for such a card, so that the faults of any other text are left to `readGame`.
  if (text.length <= MAX_DEAL_LENGTH) unlessRefused(() => readGame(text, options));
  if (!hasUnknownCard) return undefined;
  const game = readGame(text, options);
  if (eventsOf(game).some(({ type }) => type === 'turn-up')) {
    refuse('an unknown card turns up by itself here; make the step that the rules force, and name that card');
  }
  if (!isBuilderGame(game)) return { rules: game.rules, view: viewOf(game.point.position) };
  const { rules, point } = game;
  // A view shows the stock after a redeal, so redeals that were made are taken off those that are allowed instead.
  const { redeals = 0, ...position } = point.position;
  const left = rules.redeals === 'unlimited' ? rules.redeals : ((rules.redeals - redeals) as Rules['redeals']);
  return { rules: redeals > 0 ? { ...rules, redeals: left } : rules, view: viewOf(position) };
}
