// Questions about any game, each answered by its family.
import type { Card } from '../cards/card.js';
import { bestMoves } from '../families/builders/best-moves.js';
import { builders } from '../families/builders/family.js';
import { pilesOfShape, type TableShape } from '../families/builders/piles.js';
import type { Layout } from '../families/builders/position.js';
import type { Rules } from '../families/builders/rules.js';
import type { View } from '../families/builders/view.js';
import type { AnyDeal, AnyPosition, AnyRules, AnyView, Family, Forced, Outcome, PositionOf } from './family.js';
import type { Refusal } from './family.js';
import type { Move, MoveInput } from './notation.js';
import type { Pile, PileView, PlacedCard } from './piles.js';

/** Whether a game is one of those that `defineGame` describes, in which cards are built on columns and foundations. */
export function isBuilder(rules: AnyRules): rules is Rules {
  return !('family' in rules);
}

export function familyOf(rules: AnyRules): Family {
  return isBuilder(rules) ? builders : rules.family;
}

/** A game's rules in a few sentences. */
export function howToPlay(rules: AnyRules): string[] {
  return familyOf(rules).howToPlay(rules);
}

/** A game's piles, in reading order. */
export function pilesOf(rules: AnyRules | TableShape): readonly Pile[] {
  return 'family' in rules ? rules.family.piles(rules) : pilesOfShape(rules);
}

/**
 * The cards of a numbered deal, or a checked copy of cards that were spelled out, as a log stores them.
 * @throws PatienceError for a number out of range, or cards that are not the deck laid out for this game.
 */
export function layOut<R extends AnyRules>(rules: R, deal: AnyDeal): (R extends Rules ? Layout : never) | PositionOf<R>;
export function layOut(rules: AnyRules, deal: AnyDeal): Layout | AnyPosition {
  return familyOf(rules).layOut(rules, deal);
}

/** The position that a game starts from, before any forced step. @throws PatienceError for a bad deal. */
export function dealPosition<R extends AnyRules>(rules: R, deal: AnyDeal): PositionOf<R> {
  return familyOf(rules).dealPosition(rules, deal) as PositionOf<R>;
}

/** Every legal move in a position that has no forced step left. */
export function legalMoves(rules: AnyRules, position: AnyPosition): Move[] {
  return familyOf(rules).legalMoves(rules, position);
}

/** The one written form of what a player typed, such as `7H-8S`. It does not check that the move is legal. */
export function resolveMoveIn(rules: AnyRules, position: AnyPosition, input: MoveInput): Move | Refusal {
  return familyOf(rules).resolveMove(rules, position, input);
}

/** Why a move is illegal, or `undefined` if it is legal. */
export function checkMove(rules: AnyRules, position: AnyPosition, move: Move): Refusal | undefined {
  return familyOf(rules).checkMove(rules, position, move);
}

export function nextForced(rules: AnyRules, position: AnyPosition): Forced | undefined {
  return familyOf(rules).nextForced(rules, position);
}

/** Makes a legal move, or the next forced step, on an immer draft of the position `before`. */
export function playOnDraft(rules: AnyRules, draft: AnyPosition, step: Move | Forced, before: AnyPosition): void {
  familyOf(rules).play(rules, draft, step, before);
}

export function outcomeOf(rules: AnyRules, position: AnyPosition): Outcome {
  return familyOf(rules).outcomeOf(rules, position);
}

/** Whether a card is on a foundation to which autoplay sends cards. */
export function isHome(rules: AnyRules, position: AnyPosition, card: Card): boolean {
  return familyOf(rules).isHome?.(position, card) ?? false;
}

/** A move to a foundation that cannot cost the game, of a card that is not among those to `leave`. */
export function safeMove(rules: AnyRules, position: AnyPosition, leave?: readonly Card[]): Move | undefined {
  return familyOf(rules).safeMove?.(rules, position, leave);
}

/** The moves that end the game, once nothing is left to decide. */
export function finishingMoves(rules: AnyRules, position: AnyPosition): Move[] | undefined {
  return familyOf(rules).finishingMoves?.(rules, position);
}

/** A move in a game's own words: "7♥ to the waste", "deal a row". */
export function describeMoveIn(rules: AnyRules, move: Move): string {
  return familyOf(rules).describeMove(rules, move);
}

/**
 * What a tap on a card should do. More than one move means that the player has a real choice; none, that the card has
 * nowhere better to be. Only a builder's view will do without its rules.
 */
export function bestMovesAt(placed: PlacedCard, view: AnyView, legal: readonly Move[], rules?: AnyRules): Move[] {
  return rules ? familyOf(rules).bestMoves(rules, view, legal, placed) : bestMoves(view as View, legal, placed.card);
}

/** How many more times the waste may be turned over: `Infinity` if there is no limit, `undefined` if it never is. */
export function redealsLeft(rules: AnyRules, view: AnyView): number | undefined {
  return familyOf(rules).redealsLeft(rules, view);
}

/** How many of a column's face-up cards, from the lowest, a table should dim because they are not in its movable run. */
export function blockedCards(rules: AnyRules, { kind, cards }: PileView): number {
  return kind === 'column' ? (familyOf(rules).blockedCards?.(rules, cards) ?? 0) : 0;
}
