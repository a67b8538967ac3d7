// What the author of a family writes. `defineFamily` makes the rest from it.
import type { Card } from '../cards/card.js';
import type { Family } from './family.js';

/** A game of a family that is written in code. */
export interface FamilyRules {
  /** Names the game in records, commands and addresses: `aces-up`. */
  readonly name: string;
  /** Names the game for people: "Aces Up". */
  readonly title: string;
  /** The value of each of the family's house rules. */
  readonly houseRules: Readonly<Record<string, string>>;
  readonly family: Family<FamilyRules, FamilyPosition> & { readonly definition: FamilyDefinition };
}

/** Where every card lies, hidden ones included. Give players a `FamilyView` instead. */
export interface FamilyPosition {
  /** Each pile's cards, from the bottom one up. The stock's last card is drawn next. */
  readonly piles: Readonly<Record<string, readonly Card[]>>;
  /** How many cards at the bottom of each pile are face down. */
  readonly faceDown: Readonly<Record<string, number>>;
  /** Whatever else the rules must remember, such as how many redeals have been made. Players can see it. */
  readonly counters: Readonly<Record<string, number>>;
}

/** A position that may be changed in place. */
export interface FamilyDraft {
  piles: Record<string, Card[]>;
  faceDown: Record<string, number>;
  counters: Record<string, number>;
}

/** What a player can see. A hidden card is only counted. */
export interface FamilyView {
  readonly piles: Readonly<Record<string, { readonly faceDown: number; readonly cards: readonly Card[] }>>;
  readonly counters: Readonly<Record<string, number>>;
  /** Cells are among the `piles`. Only the builders' views list them apart. */
  readonly cells?: undefined;
}

/** The top `count` cards of one pile go to another. */
export interface Transfer {
  readonly type: 'move';
  readonly from: string;
  readonly to: string;
  readonly count: number;
}

/** A move as a family sees it. Its text is written for it. A pair is the top cards of two piles. */
export type Action =
  | Transfer
  | { readonly type: 'pair'; readonly from: string; readonly to: string }
  | { readonly type: 'draw' }
  | { readonly type: 'redeal' };

/** What may follow a move by itself. A card that turns up is the highest one that is face down in its pile. */
export type ForcedAction = Transfer | { readonly type: 'turn-up'; readonly from: string };

/** A pile that needs more said of it than its id. */
export interface PileLayout {
  /** `stock`, `waste`, a foundation (`f`, or `f1`, `f2`…), a cell (`c`, or `c1`, `c2`…) or a number from 1. */
  readonly id: string;
  /** As it is spoken. */
  readonly name?: string;
  /** Makes a numbered pile a place for one card in a picture: so many cards across, in this row. Rows overlap. */
  readonly at?: readonly [across: number, row: number];
  /** The places that lie on this one. */
  readonly coveredBy?: readonly string[];
  /** For a foundation that takes whole runs: how many cards each has, so that a table can count them. */
  readonly runLength?: number;
  /** For the waste: how many of its top cards show side by side, if more than one. */
  readonly fan?: 2 | 3;
}

/** A choice that players make when a game starts. The first value is the usual one. */
export interface HouseRuleDefinition {
  readonly name: string;
  readonly question: string;
  readonly values: readonly string[];
  /** A name for each value, if each makes a game apart, with its own statistics and daily deal. */
  readonly variants?: readonly string[];
}

/**
 * A game, in plain functions over plain data. Each must give the same answer whenever it is asked the same thing, and
 * only `deal` and `play` may depend on a face-down card.
 */
export interface FamilyDefinition {
  readonly name: string;
  readonly title: string;
  /** The heading under which a list of games shows it, with its relatives. */
  readonly group?: string;
  readonly houseRules?: readonly HouseRuleDefinition[];
  /** Whether putting one card on another pairs them. */
  readonly pairs?: boolean;
  /** The piles in which only the top card and the number of cards ever matter. Naming them makes a search far smaller. */
  readonly discards?: readonly string[];
  /** What a draw is called, if not "draw a card". */
  readonly drawName?: string;

  /** The piles, in reading order. */
  layout(rules: FamilyRules): readonly (string | PileLayout)[];
  /** The rules, in a few sentences. */
  howToPlay(rules: FamilyRules): readonly string[];
  /** Lays out the shuffled cards, of which the first is dealt first. A pile that is left out is empty. */
  deal(rules: FamilyRules, cards: Card[]): Pick<FamilyDraft, 'piles'> & Partial<FamilyDraft>;
  /** The legal moves. A game that is not won is lost once there is none. */
  moves(rules: FamilyRules, position: FamilyPosition): readonly Action[];
  /** Makes a legal move, or a forced transfer, by changing the draft. A card that leaves a pile is face up. */
  play(rules: FamilyRules, draft: FamilyDraft, action: Action): void;
  isWon(rules: FamilyRules, position: FamilyPosition): boolean;

  /** The cards before the shuffle, if they are not one deck. */
  deck?(rules: FamilyRules): readonly Card[];
  /** The next thing that follows by itself. It is asked again until it gives nothing. */
  forced?(rules: FamilyRules, position: FamilyPosition): ForcedAction | undefined;
  /** Why a move that `moves` does not list is refused, as a clause for the player. */
  whyNot?(rules: FamilyRules, position: FamilyPosition, action: Action): string | undefined;
  /** Whether the cards at the end of a column can move together. Without it, one card moves at a time. */
  isRun?(rules: FamilyRules, cards: readonly Card[]): boolean;
  /** How good a move is for a tap on its card: the highest is made, and a tie is the player's choice. */
  rateMove?(rules: FamilyRules, view: FamilyView, action: Action): number;
  /** How many more times the waste may be turned over, for the table to show. */
  redealsLeft?(rules: FamilyRules, counters: FamilyPosition['counters']): number | undefined;
  /** The score of a position that so many moves have led to. It is named `standard`. */
  score?(rules: FamilyRules, position: FamilyPosition, moves: number): number;
  /** Roughly how far a position is from a win. The solver and the hints try the nearest first. */
  distance?(rules: FamilyRules, position: FamilyPosition): number;
  /** How many of a pile's cards are face down on a board that marks none, if the cards tell. */
  countHidden?(rules: FamilyRules, position: FamilyPosition, id: string): number | undefined;
  /** Why a position that a player has entered cannot be played, beyond its cards not being the deck. */
  whyNotPosition?(rules: FamilyRules, position: FamilyPosition): string | undefined;
}
