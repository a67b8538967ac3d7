import type { AnyGame } from '@patience/engine';
import type { AnyRules } from '@patience/rules';
import { fold } from './fold.js';
import { checkStatedRules } from './stated-rules.js';
import { MAX_DEAL_LENGTH, MAX_EVENT_VALUES } from './limits.js';
import { placeIn, refuse } from './read-error.js';

/** Parsed, a bracket takes thirty times the room that it does as text, so a line's values are counted first. */
function checkValues(line: string): void {
  let values = 0;
  let quoted = false;
  for (let at = 0; at < line.length; at++) {
    const char = line[at];
    if (char === '"') quoted = !quoted;
    else if (char === '\\') at++;
    else if (!quoted && (char === '[' || char === '{' || char === ',') && ++values > MAX_EVENT_VALUES) {
      refuse(`an event holds at most ${MAX_EVENT_VALUES} values`, 'too-large');
    }
  }
}

const REST_OF_LINE: RegExp = /[^\r\n]+/y;

/** The JSON on the line that starts at an offset. */
export function eventAt(text: string, offset: number): unknown {
  REST_OF_LINE.lastIndex = offset;
  const [line = ''] = REST_OF_LINE.exec(text) ?? [];
  if (line.length > MAX_EVENT_VALUES) checkValues(line);
  try {
    return JSON.parse(line.trimEnd());
  } catch {
    const cause = /,\s*}?\s*$/.test(line.slice(-20)) ? '; nothing follows its last comma' : '';
    refuse(`this line is not a whole JSON object${cause}`);
  }
}

const DEAL: RegExp = /"type"\s*:\s*"deal"/;

/**
 * The lines of each game in a text of JSON Lines, as their offsets, which take a fifth of the room. Each deal event
 * starts a game, and lines above the first are a title. It stops one event past `limit`.
 */
function* eventOffsets(text: string, limit: number): Generator<number[]> {
  const pattern = /\S[^\r\n]*/g;
  let offsets: number[] = [];
  for (let match; offsets.length <= limit && (match = pattern.exec(text));) {
    const line = match[0];
    if (line[0] === '#' || (offsets.length === 0 && line[0] !== '{')) continue;
    if (offsets.length > 0 && DEAL.test(line)) {
      yield offsets;
      offsets = [];
    }
    offsets.push(match.index);
  }
  yield offsets;
}

/** The games in a text of JSON Lines. */
export function* splitLogs(text: string, games: readonly AnyRules[], limit: number): Generator<() => AnyGame> {
  let title: string | undefined;
  for (const offsets of eventOffsets(text, limit)) {
    const above = (title ??= text.slice(0, Math.min(offsets[0] ?? 0, MAX_DEAL_LENGTH)));
    yield () => {
      const eventIn = (offset: number): unknown => eventAt(text, offset);
      const game = fold(offsets, eventIn, (index) => placeIn(text, offsets[index]), games, limit);
      if (above) checkStatedRules(game.rules, above);
      return game;
    };
  }
}
