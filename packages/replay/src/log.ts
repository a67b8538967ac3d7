import { eventsOf, foldEvent, settle, type Game } from '@patience/engine';
import { PatienceError } from '@patience/rules';
import { LINE_END, ReadError, placed } from './read-error.js';

function finish(game: Game | undefined): Game {
  if (!game) throw new ReadError('bad-syntax', 'the log has no events', { line: 1, column: 1 });
  // A log may stop between a move and its forced steps, which the rules alone decide.
  return settle(game);
}

/**
 * Rebuilds a game from untrusted events, checking each.
 * @throws ReadError, whose `line` counts events from 1, at the first that is malformed or illegal.
 */
export function replayEvents(events: readonly unknown[]): Game {
  let game: Game | undefined;
  try {
    for (const event of events) game = foldEvent(game, event);
  } catch (error) {
    throw placed(error, { line: (game?.log.length ?? 0) + 1, column: 1 }, game);
  }
  return finish(game);
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new PatienceError('bad-syntax', 'this line is not a whole JSON object');
  }
}

/** The games in a text of JSON Lines. Each deal event starts one, and lines above the first are a title. */
export function* parseLogs(text: string): Generator<Game> {
  const lines = text.split(LINE_END);
  let game: Game | undefined;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index].trim();
    if (line === '' || line.startsWith('#') || (!game && !line.startsWith('{'))) continue;
    try {
      const event = parseLine(line);
      if (game && Object(event).type === 'deal') {
        yield finish(game);
        game = undefined;
      }
      game = foldEvent(game, event);
    } catch (error) {
      throw placed(error, { line: index + 1, column: 1 }, game);
    }
  }
  yield finish(game);
}

/** A game's log as JSON Lines. */
export function formatLog(game: Game): string {
  return eventsOf(game)
    .map((event) => `${JSON.stringify(event)}\n`)
    .join('');
}
