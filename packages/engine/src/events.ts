import type { AnyPosition, Forced, Layout, Move, StoredRules } from '@patience/rules';

/** The most events that one game holds. */
export const MAX_EVENTS: number = 1_000_000;

/** The most characters in one comment or tag. */
export const MAX_TEXT: number = 10_000;

/** A log's first event. It holds the cards, and a builder's full rules, so no later change to a preset alters the game. */
export interface DealEvent {
  readonly type: 'deal';
  readonly version: 1 | 2 | 3;
  readonly rules: StoredRules;
  /** The deal's number, if it has one. */
  readonly deal?: number;
  /** A builder's cards as dealt; in version 2, its position in mid-game; in version 3, any other family's position. */
  readonly cards: Layout | AnyPosition;
  /** Free-form facts about the game, such as `Player` or `Date`. */
  readonly tags?: Readonly<Record<string, string>>;
}

/** A log has the lowest version that can hold its cards, so that as many releases as possible can open it. */
export function versionFor(cards: object): DealEvent['version'] {
  return 'piles' in cards ? 3 : 'foundations' in cards ? 2 : 1;
}

/** Something that a player does. */
export interface Timed {
  /** Milliseconds of play since the deal, by the app's clock. */
  readonly at?: number;
}

export interface MoveEvent extends Timed {
  readonly type: 'move';
  readonly move: Move;
  /** Made by autoplay or the automatic finish. It is undone with the player's move before it. */
  readonly auto?: true;
}

/** Undo, redo or a change of branch: play goes on from the position after event `to`, counted from 0. */
export interface JumpEvent extends Timed {
  readonly type: 'jump';
  readonly to: number;
}

export interface ResignEvent extends Timed {
  readonly type: 'resign';
}

/** A note on the move that led to the current position. */
export interface CommentEvent extends Timed {
  readonly type: 'comment';
  readonly text: string;
}

/** The player took a hint, or other help. */
export interface AssistEvent extends Timed {
  readonly type: 'assist';
}

/** Any event after the deal. */
export type PlayEvent = MoveEvent | Forced | JumpEvent | ResignEvent | CommentEvent | AssistEvent;

export type GameEvent = DealEvent | PlayEvent;
