// What a page sees of the element. The build makes the custom-elements manifest from these interfaces.
import type { Status } from '@patience/engine';
import type { AnyRules, AnyView, FamilyDefinition, Move } from '@patience/rules';

/** Each property is also an attribute, in kebab case. */
export interface BoardProperties {
  /** A built-in game's name, such as `spider`; the default is `pas-seul`. The property also takes the page's own game. */
  game?: string | FamilyDefinition | AnyRules;
  /** A deal's number; without one the deal is random. Reading it gives the deal on the table. */
  deal?: number;
  /** House rules, such as `draw-count=3 redeals=2`. */
  rules?: string;
  /** The text of a record or log, shown in place of a deal. Reading it gives the game on the table. */
  record?: string;
  /** The address of a record or log, shown in place of `record`. */
  src?: string;
  /** The move at which a replay opens. */
  at?: number;
  /** Plays on from the end of the record instead of replaying it. */
  play: boolean;
  /** Shows a Hint button. */
  hints: boolean;
  /** Makes each random deal one that is proved winnable. */
  winnable: boolean;
  /** Orange diamonds and blue clubs. */
  fourColour: boolean;
}

/** Each is `undefined` while no game is shown. */
export interface BoardState {
  /** How the game stands. */
  readonly status: Status | undefined;
  /** How many moves lead to the position on the table. */
  readonly moves: number | undefined;
  /** What the player can see of that position. */
  readonly view: AnyView | undefined;
  /** The moves that can be made in it. */
  readonly legalMoves: Move[] | undefined;
}

/** Why a command changed nothing. */
export interface BoardRefusal {
  readonly code: string;
  readonly message: string;
}

/** A move and its reason, or why there is none. */
export interface BoardHint {
  readonly move: Move | null;
  readonly reason: string;
}

export interface BoardMethods {
  /** Plays a move such as `7H-3` or `draw`, or returns why it cannot. In a replay a new move starts a variation. */
  move(move: string): BoardRefusal | undefined;
  /** Takes a move back, or steps a replay back. */
  undo(): BoardRefusal | undefined;
  /** Makes an undone move again, or steps a replay forward. */
  redo(): BoardRefusal | undefined;
  /** Goes to the position after this many moves, stopping at either end. */
  seek(moves: number): BoardRefusal | undefined;
  /** Deals the same game again, at random unless given a number. */
  newDeal(deal?: number): Promise<void>;
  /** Shows a hint, and marks the game as assisted. It gives `undefined` if the position changes first. */
  hint(): Promise<BoardHint | undefined>;
  /** Puts a record or log on the table at once. If the text cannot be read it throws, and changes nothing. */
  load(record: string): void;
}

/** The game as it stands. */
export interface GameDetail {
  readonly status: Status;
  readonly record: string;
  /** The deal's number, unless the record lists its cards instead. */
  readonly deal: number | undefined;
  readonly moves: number;
  readonly assisted: boolean;
}

export interface MoveDetail extends GameDetail {
  readonly move: Move;
  /** Whether the automatic finish made it. */
  readonly auto: boolean;
}

export interface BoardEvents {
  /** The game that the page asked for is on the table. */
  'patience-load': CustomEvent<GameDetail>;
  /** A move was played. */
  'patience-move': CustomEvent<MoveDetail>;
  /** New deal, or `newDeal()`, has dealt. */
  'patience-deal': CustomEvent<GameDetail>;
  /** The record has changed in play: by a move, undo, redo, a first hint or a new deal. */
  'patience-change': CustomEvent<GameDetail>;
  /** The game has just been won, or has run out of moves. */
  'patience-end': CustomEvent<GameDetail>;
  /** A replay's variations or comments have changed. Call `preventDefault()` if you store them. */
  'patience-edit': CustomEvent<GameDetail>;
  /** A game could not be shown, its own code failed, or the solver could not help. */
  'patience-error': CustomEvent<{ readonly message: string }>;
}

/** A solitaire game to play, or a replay of one. */
export interface PatienceBoardElement extends HTMLElement, BoardProperties, BoardState, BoardMethods {}

declare global {
  interface HTMLElementTagNameMap {
    'patience-board': PatienceBoardElement;
  }
  // The events bubble, so any element, the document and the window may listen.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges with the DOM's own interface
  interface GlobalEventHandlersEventMap extends BoardEvents {}
}
