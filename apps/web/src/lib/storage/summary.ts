import { gameKey } from '$lib/games/game-key.js';
import { eventsOf, pointAt, statusOf, type Game, type Status } from '@patience/engine';
import { SUITS, finishingMoves, gameTitle, houseRulesIn, type Rules } from '@patience/rules';
import type { Label } from './label.js';

export interface Score {
  readonly moves: number;
  readonly milliseconds: number;
  readonly assisted: boolean;
}

export interface Identity {
  /** The game's key: see `gameKey`. */
  readonly game: string;
  readonly title: string;
  readonly houseRules: string;
}

/** A label, and what lists need from the log. It is written with the log's events, and can be rebuilt from them. */
export interface Summary extends Label, Identity, Score {
  readonly deal: number | undefined;
  /** How many events the log has. */
  readonly length: number;
  readonly status: Status;
  /** Whether the player has made a move. */
  readonly begun: boolean;
  /** The first win, which no later undo takes back. */
  readonly win?: Score;
  /** The win that finishing would give, if all that is left is to send the cards home. */
  readonly sureWin?: Score;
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

export function identify(rules: Rules): Identity {
  return { game: gameKey(rules), title: gameTitle(rules), houseRules: houseRulesIn(rules) };
}

/** Brings a summary up to date, reading only the events that it has not seen. */
export function summarise(before: Label & Partial<Summary>, game: Game): Summary {
  let { begun = false, milliseconds = 0, assisted = false, win } = before;
  const seen = before.length ?? 0;
  for (const [offset, event] of eventsOf(game, seen).entries()) {
    const point = pointAt(game, seen + offset);
    if ('at' in event) milliseconds = Math.max(milliseconds, event.at ?? 0);
    begun ||= event.type === 'move';
    assisted ||= event.type === 'assist';
    if (SUITS.every((suit) => point.position.foundations[suit] === 13)) {
      win ??= { moves: point.depth, milliseconds, assisted };
    }
  }
  const { rules, start, log, point } = game;
  const status = statusOf(game);
  const finishing = status === 'playing' && begun ? finishingMoves(rules, point.position) : undefined;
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
    win,
    sureWin: finishing && { moves: point.depth + finishing.length, milliseconds, assisted },
  };
}

/** Sorts games in place. */
export function latestFirst(games: Summary[]): Summary[] {
  return games.sort((a, b) => b.updated - a.updated);
}
