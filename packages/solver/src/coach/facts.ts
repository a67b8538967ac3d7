// What the coach finds out, as plain data. `hints/` and `why/` find these facts, and `words.ts` puts them into words.
import type { Move } from '@patience/rules';
import type { CardCode, PileCode } from '@patience/rules/kernel';

/** What a move of a card does, as far as the player can tell before making it. */
export interface Effect {
  readonly card: CardCode;
  /** The top card of the run that moves. For a single card, it is that card. */
  readonly tip: CardCode;
  /** Whether the move can be made whatever lies on its card, so that uncovering the card does nothing for it. */
  readonly carriesAny: boolean;
  readonly from: PileCode;
  readonly to: PileCode;
  /** How many cards lay under it. */
  readonly depth: number;
  /** The card that it goes onto in a column, and the face-up card that it uncovers. Either may be `NO_CARD`. */
  readonly onto: CardCode;
  readonly uncovers: CardCode;
  /** Whether it turns up a hidden card, and whether it leaves one more column empty. */
  readonly reveals: boolean;
  readonly empties: boolean;
  /** Whether it lay in the waste, or on a face-up card that would not take it back. */
  readonly misplaced: boolean;
  readonly safe: boolean;
  readonly takesLastCell: boolean;
}

/** An effect, and its move's place in a plan, from 0. */
export interface PlannedEffect extends Effect {
  readonly at: number;
}

/**
 * How one move makes a later one possible. With `takes`, the later move builds on the card that has moved. With
 * `separates`, it builds on the top card of those that have moved, which lay in its own column.
 */
export type Link = 'uncovers' | 'takes' | 'separates' | 'space' | 'foundation' | 'cell';

/** What a move is for: the later move that it allows, and the gain that this leads to, which may be the same move. */
export interface Purpose {
  readonly link: Link;
  readonly next: PlannedEffect;
  readonly goal: PlannedEffect;
}

/** Something that a move achieves by itself. */
export type Gain =
  | { readonly kind: 'empties' | 'frees-cell' }
  /** `lowest` is a face-up card of a lower rank that lies further down, if there is one. */
  | { readonly kind: 'uncovers'; readonly lowest?: CardCode }
  | { readonly kind: 'makes-place'; readonly children: readonly CardCode[] }
  /** The next card of its suit can now follow it to the foundation. */
  | { readonly kind: 'opens-foundation'; readonly next: CardCode };

/** What can be seen to be wrong with a tempting move. */
export type Cost =
  /** It uses a cell, empties a column that no king can fill, or changes which cards the next pass turns up. */
  | { readonly kind: 'cell' | 'no-king' | 'next-pass' }
  /** It covers a card while turning none up, or it only keeps that card from its foundation. */
  | { readonly kind: 'blocks' | 'delays' }
  | { readonly kind: 'space'; readonly spaces: number }
  /** It takes a place that a rival card may need, or sends up a card that the rival may need to be built on. */
  | { readonly kind: 'place' | 'parent'; readonly rival: CardCode; readonly unseen: boolean };

/** The most tempting move that a hint passes over. It has `none` if no cost shows, and `later` if the plan makes it. */
export interface Objection {
  readonly move: Effect;
  readonly cost: Cost | 'none' | 'later';
}

/** What to look out for in the next draws. */
export type Hope =
  /** Any of these unseen parents would let a card move off a hidden card, or out of the waste. */
  | { readonly kind: 'reveal' | 'waste'; readonly card: CardCode; readonly parents: readonly CardCode[] }
  /** No single draw frees this card, which lies on a hidden one. It needs a parent or, if `space`, an empty column. */
  | {
      readonly kind: 'waiting';
      readonly card: CardCode;
      readonly column: PileCode;
      readonly parents: readonly CardCode[];
      readonly space: boolean;
    }
  /** These unseen cards could be played at once. There may be none. */
  | { readonly kind: 'playable'; readonly cards: readonly CardCode[] };

/** Why a plan starts as it does. `move` is its first move of a card, and `reveal` a later one that turns a card up. */
export type Reason =
  /** The move makes a later one possible. With `digs`, it works down its column to a card that then goes up. */
  | { readonly kind: 'prepares' | 'digs'; readonly move: PlannedEffect; readonly purpose: Purpose }
  /** The move turns up a hidden card, or it must be made before the rules allow a draw. */
  | { readonly kind: 'reveals' | 'allows-draw'; readonly move: Effect }
  /** The card is safe to go up. If that is because all its children are up, they are listed. */
  | { readonly kind: 'safe'; readonly move: Effect; readonly childrenUp: readonly CardCode[] }
  /** No later move depends on it. With `lastChance`, the plan's draw would bury its card. */
  | {
      readonly kind: 'gains';
      readonly move: Effect;
      readonly gains: readonly Gain[];
      readonly lastChance: boolean;
      readonly reveal?: Effect;
    }
  /** The plan draws, or first redeals, through a stock whose order the player knows. */
  | {
      readonly kind: 'known-stock';
      readonly redeals: boolean;
      readonly move: PlannedEffect;
      readonly purpose?: Purpose;
      readonly reveal?: Effect;
      readonly objection?: Objection;
    }
  /** The plan draws although a move tempts. With `freeLook`, going through the stock first costs nothing. */
  | { readonly kind: 'passes-over'; readonly objection: Objection; readonly freeLook: boolean }
  /** The plan draws as no move tempts. `idle` is a legal move that achieves nothing. */
  | { readonly kind: 'no-move'; readonly idle?: Effect; readonly hope?: Hope };

/** A card that is never played again. Its `place` is a column, counted from 1, or one of the other piles. */
export interface Stuck {
  readonly kind: 'stuck';
  readonly card: CardCode;
  readonly place: number | 'cell' | 'waste' | 'stock';
}

/** Something that stands in the way of a win after a losing move. */
export type Obstacle =
  | Stuck
  /** A card is never uncovered: face down or face up in a column, or in the waste. */
  | { readonly kind: 'face-down' | 'buried' | 'buried-in-waste'; readonly card: CardCode }
  | { readonly kind: 'under'; readonly card: CardCode; readonly over: CardCode }
  /** The stuck card itself is never uncovered, so it cannot go up. */
  | { readonly kind: 'covered'; readonly card: CardCode }
  /** The losing move has sent up a parent, or a lower card of the stuck one's suit can never go up. */
  | { readonly kind: 'gone-up' | 'never-up'; readonly card: CardCode }
  /** The stuck card's parents are twins, and neither can be had. */
  | { readonly kind: 'twins-in-talon' | 'twins-buried'; readonly twins: readonly CardCode[] }
  /** The losing move has put its card where the win puts the stuck one. The column is counted from 1. */
  | { readonly kind: 'place-taken'; readonly card: CardCode; readonly onto: CardCode; readonly column: number }
  | { readonly kind: 'no-room'; readonly places: readonly ('cell' | 'column')[] };

/** Why a move loses: a card that is now stuck, a card that this traps, and what shuts the stuck card's ways out. */
export interface Blockage {
  readonly stuck: Stuck;
  readonly trapped?: Obstacle;
  readonly causes: readonly Obstacle[];
}

/** How a win gets out the card that a losing move leaves stuck. */
export interface Escape {
  readonly move: PlannedEffect;
  /** A buried card that comes free, and how many moves after this one. */
  readonly frees?: { readonly card: CardCode; readonly later: number };
}

/** What can be said of a plan in any game. */
export interface PlanOutline {
  readonly length: number;
  /** Its last move wins, goes to the stock, turns up a hidden card, or does none of these. */
  readonly end: 'win' | 'draw' | 'turn-up' | 'other';
  /** Whether its first move is a draw or a redeal. */
  readonly fromTalon: boolean;
  /** The plan's next move of a card, if that is not legal yet. After a move of a card, it follows at once. */
  readonly allows?: Move;
  /** The face-up cards that its first move leaves with nothing on them. */
  readonly uncovers: readonly CardCode[];
  /** A move of a card that is legal, although the plan goes to the stock. */
  readonly passesOver?: Move;
}
