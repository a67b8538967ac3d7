import { gameKey } from '$lib/games/game-key.js';
import { eventsOf, pointAt, scoresOf, statusOf } from '@patience/engine';
import type { AnyGame, AnyPoint, Scores, Status } from '@patience/engine';
import { finishingMoves, gameTitle, houseRulesIn, outcomeOf, withScoring, type AnyRules } from '@patience/rules';
import type { Label } from './label.js';

export interface Score {
  readonly moves: number;
  readonly milliseconds: number;
  readonly assisted: boolean;
}

export interface Win extends Score {
  /** Those at the moment that it counted, if cards had still to go home. */
  readonly scores?: Scores;
}

/** A label, and what lists need from the log. It is written with the log's events, and can be rebuilt from them. */
export interface Summary extends Label, Score {
  /** The game's key: see `gameKey`. */
  readonly game: string;
  readonly title: string;
  readonly houseRules: string;
  readonly deal: number | undefined;
  /** How many events the log has. */
  readonly length: number;
  readonly status: Status;
  /** Whether the player has made a move. */
  readonly begun: boolean;
  /** The win that first counted, which no later undo takes back. */
  readonly win?: Win;
  /** The win that finishing would give, if all that is left is to send the cards home. `withResult` makes it `win`. */
  readonly sureWin?: Win;
  /** Where the game stands. Earlier releases did not note them, so the statistics work them out from the log. */
  readonly scores?: Scores;
  /** Those of the first line that was played to its last card, which no later undo takes back. */
  readonly finalScores?: Scores;
  /** Whether the log could not be played when it was last opened. */
  readonly damaged?: boolean;
}

const isScore = (score: Score | null): boolean => Number.isFinite(score?.moves) && Number.isFinite(score?.milliseconds);

/** Whether a stored summary is whole enough to list and count. It runs on every game, where a schema is too slow. */
export function isSound(summary: Summary): boolean {
  const { attempt, game, title, houseRules, status, started, updated, length, begun, win, sureWin } = summary;
  return (
    [attempt, game, title, houseRules, status].every((text) => typeof text === 'string') &&
    [started, updated, length].every(Number.isFinite) &&
    typeof begun === 'boolean' &&
    isScore(summary) &&
    [win, sureWin].every((score) => score === undefined || isScore(score))
  );
}

/** Whether the history and exports have the game. A deal that was only looked at is left out. */
export function isListed({ begun, status, studied }: Summary): boolean {
  return begun || status === 'resigned' || studied === true;
}

/** Whether the table would take the game up again. A lost one goes on by undo. */
export function isOpen({ status }: Summary): boolean {
  return status === 'playing' || status === 'lost';
}

/** Whether help could still bear on the game's result, and is not yet on its record. */
export function isUnaided(summary: Summary): boolean {
  return isOpen(summary) && !summary.win && !summary.assisted;
}

/** Whether the game's clock runs. It stops for good at the first win, whose time is the one on record. */
export function isTimed({ begun, status, win }: Summary): boolean {
  return begun && status === 'playing' && !win;
}

/** Milliseconds of play, with the time since the last move. */
export function timePlayed({ milliseconds, clock = 0 }: Summary): number {
  return Math.max(milliseconds, clock);
}

/** Whether the player has dealt anew over the game, and not played on in it since. */
export function isSetAside({ gaveUpAt = -1, updated }: Summary): boolean {
  return gaveUpAt >= updated;
}

/** The win on a game's record. */
export function winOf(summary: Summary): Win | undefined {
  return summary.win ?? (isSetAside(summary) ? undefined : summary.sureWin);
}

/** When the game first counted as lost. Earlier releases did not note that, so the rest of the label may have to say. */
export function lossTime({ lostAt, gaveUpAt, status, updated, win }: Summary): number | undefined {
  const isLost = !win && (status === 'lost' || status === 'resigned');
  return lostAt ?? (isLost ? Math.min(updated, gaveUpAt ?? updated) : gaveUpAt);
}

/** Writes the result that a game has now into its label, so that no later event can take it back or change its date. */
export function withResult(summary: Summary): Summary {
  const { wonAt, wonAfter, updated, length } = summary;
  const [win, lostAt] = [winOf(summary), lossTime(summary)];
  if (!win) return { ...summary, lostAt };
  return { ...summary, lostAt, win, wonAt: wonAt ?? updated, wonAfter: summary.win ? wonAfter : length };
}

export function identify(rules: AnyRules): Pick<Summary, 'game' | 'title' | 'houseRules'> {
  return { game: gameKey(rules), title: gameTitle(rules), houseRules: houseRulesIn(rules) };
}

/** The scores that count towards a best one. Vegas's does only in a game that kept to its passes through the stock. */
function comparableScores(rules: AnyRules, point: AnyPoint): Scores {
  const isKept = (name: string): boolean => houseRulesIn(withScoring(rules, name)) === houseRulesIn(rules);
  return Object.fromEntries(Object.entries(scoresOf({ rules, point })).filter(([name]) => isKept(name)));
}

/** Brings a summary up to date, reading only the events that it has not seen. */
export function summarise(before: Label & Partial<Summary>, game: AnyGame): Summary {
  let { begun = false, milliseconds = 0, assisted = false, win, finalScores } = before;
  const seen = before.length ?? 0;
  const { rules, start, log, point } = game;
  function sureWinAt(at: AnyPoint): Win | undefined {
    const rest = finishingMoves(rules, at.position);
    return rest && { moves: at.depth + rest.length, milliseconds, assisted, scores: comparableScores(rules, at) };
  }
  const events = eventsOf(game, seen);
  for (const [offset, event] of events.entries()) {
    const reached = pointAt(game, seen + offset);
    if ('at' in event) milliseconds = Math.max(milliseconds, event.at ?? 0);
    begun ||= event.type === 'move';
    assisted ||= event.type === 'assist';
    // Asking the rules is slow, and a position from which play went on was not won.
    const next = events.at(offset + 1);
    const wentOn = next && (next.type === 'move' || 'card' in next);
    if (!finalScores && !wentOn && outcomeOf(rules, reached.position) === 'won') {
      win ??= { moves: reached.depth, milliseconds, assisted };
      finalScores = comparableScores(rules, reached);
    }
    if (seen + offset + 1 === before.wonAfter) win ??= sureWinAt(reached);
  }
  const status = statusOf(game);
  return {
    // The rules never change, so they are identified once.
    ...(seen === 0 ? { ...before, ...identify(rules) } : (before as Summary)),
    deal: start.deal,
    length: log.length,
    status,
    begun,
    moves: point.depth,
    milliseconds,
    assisted,
    scores: comparableScores(rules, game.point),
    finalScores,
    win,
    sureWin: status === 'playing' && begun && !win ? sureWinAt(point) : undefined,
  };
}

/** Sorts games in place. */
export function latestFirst(games: Summary[]): Summary[] {
  return games.sort((a, b) => b.updated - a.updated);
}
