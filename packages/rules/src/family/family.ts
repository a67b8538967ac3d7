// All that the engine and the front ends ask of a game. The builders answer with their kernel, and `defineFamily`
// answers for any other family from its author's definition.
import type { Card } from '../cards/card.js';
import type { Deal, Layout, Position } from '../families/builders/position.js';
import type { Fault } from '../families/builders/refusal.js';
import type { Rules } from '../families/builders/rules.js';
import type { View } from '../families/builders/view.js';
import type { FamilyPosition, FamilyRules, FamilyView, HouseRuleDefinition } from './definition.js';
import type { Move, MoveInput } from './notation.js';
import type { Pile, PlacedCard } from './piles.js';

/** A game of any family. `Rules`, `Position` and `View` are the builders': the games that `defineGame` describes. */
export type AnyRules = Rules | FamilyRules;
export type AnyPosition = Position | FamilyPosition;
export type AnyView = View | FamilyView;
export type AnyDeal = Deal | FamilyPosition;

export type PositionOf<R extends AnyRules> = R extends Rules ? Position : FamilyPosition;
export type ViewOf<P extends AnyPosition> = P extends Position ? View : FamilyView;

export type Outcome = 'playing' | 'won' | 'lost';

/** Something that the rules do by themselves: turn a card up, send an ace home, or move some other card. */
export interface Forced {
  readonly type: 'turn-up' | 'ace' | 'forced';
  readonly card: Card;
}

/** Why something may not be done: a code for programs, and a sentence for players. */
export interface Refusal<Code extends string = Fault | 'no-such-target' | 'ambiguous' | 'malformed' | 'broken-rules'> {
  readonly code: Code;
  readonly message: string;
}

/** A rule that players choose when a game starts. */
export interface HouseRule<R = Rules> extends HouseRuleDefinition {
  valueIn(rules: R): string;
  set(rules: R, value: string): R;
}

/** One way to score a game. */
export interface Scoring<R = AnyRules, P = AnyPosition> {
  /** Names it for programs: `vegas`. */
  readonly name: string;
  readonly title: string;
  /** The score of a position that so many moves have led to. `tally` is the family's running total along them. */
  score(rules: R, position: P, moves: number, tally: number): number;
  /** The house rules that choosing it sets for a new deal. */
  houseRules?(rules: R): string;
}

/** Each method is described at the function of referee.ts, or of games/scores.ts, that calls it. */
export interface Family<R extends AnyRules = AnyRules, P extends AnyPosition = AnyPosition> {
  /** The games of this family that are known by name, under their usual rules. */
  readonly games: readonly R[];
  houseRules(rules: R): HouseRule<R>[];
  /** House rules that a game takes without offering them. */
  unlistedHouseRules?(rules: R): HouseRule<R>[];
  howToPlay(rules: R): string[];
  piles(rules: R): readonly Pile[];
  layOut(rules: R, deal: AnyDeal): Layout | P;
  dealPosition(rules: R, deal: AnyDeal): P;
  legalMoves(rules: R, position: P): Move[];
  resolveMove(rules: R, position: P, input: MoveInput): Move | Refusal;
  checkMove(rules: R, position: P, move: Move): Refusal | undefined;
  nextForced(rules: R, position: P): Forced | undefined;
  play(rules: R, draft: P, step: Move | Forced, before: P): void;
  outcomeOf(rules: R, position: P): Outcome;
  isHome?(position: P, card: Card): boolean;
  safeMove?(rules: R, position: P, leave?: readonly Card[]): Move | undefined;
  finishingMoves?(rules: R, position: P): Move[] | undefined;
  describeMove(rules: R, move: Move): string;
  bestMoves(rules: R, view: ViewOf<P>, legal: readonly Move[], placed: PlacedCard): Move[];
  redealsLeft(rules: R, view: ViewOf<P>): number | undefined;
  scorings(rules: R): readonly Scoring<R, P>[];
  tally?(rules: R, tally: number, step: Move | Forced, before: P): number;
  blockedCards?(rules: R, cards: readonly Card[]): number;
}
