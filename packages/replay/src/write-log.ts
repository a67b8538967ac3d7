import { eventsOf, type AnyGame } from '@patience/engine';
import { escapeControls } from './record/escapes.js';

/** `formatLog`, a line at a time, for a writer that need not hold the whole text. */
export function* logLines(game: AnyGame, from: number = 0): Generator<string> {
  for (const event of eventsOf(game, from)) yield `${escapeControls(JSON.stringify(event))}\n`;
}

/** A game's log as JSON Lines. To append to a file, start `from` the number of events that it holds. */
export function formatLog(game: AnyGame, from: number = 0): string {
  return [...logLines(game, from)].join('');
}
