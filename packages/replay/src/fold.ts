// From events to a game. It stands apart from log.ts so that a page which has its events need not load the readers of text.
import { MAX_EVENTS, foldEvent, settle, type AnyGame } from '@patience/engine';
import type { AnyRules } from '@patience/rules';
import { ReadError, TOP, placed, type Place } from './read-error.js';

export function fold<Item>(
  items: readonly Item[],
  eventIn: (item: Item) => unknown,
  placeOf: (index: number) => Place,
  games: readonly AnyRules[],
  limit: number = MAX_EVENTS,
): AnyGame {
  if (items.length > limit) {
    throw new ReadError('too-large', `a game holds at most ${limit} events`, placeOf(limit));
  }
  let game: AnyGame | undefined;
  try {
    for (const item of items) game = foldEvent(game, eventIn(item), games);
  } catch (error) {
    throw placed(error, placeOf(game?.log.length ?? 0), game);
  }
  if (!game) throw new ReadError('bad-syntax', 'the log has no events', TOP);
  // A log may stop between a move and its forced steps, which the rules alone decide.
  return settle(game);
}

/** `replayEvents`, for a page that must not load every family. A game in code must be among `games`. @throws ReadError */
export function replayEventsAmong(games: readonly AnyRules[], events: readonly unknown[]): AnyGame {
  const placeOf = (index: number): Place => ({ line: index + 1, column: 1 });
  return fold(events, (event) => event, placeOf, games);
}
