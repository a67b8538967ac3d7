export { DECK, RANKS, SUITS, SUIT_NAMES, SUIT_SYMBOLS } from './cards/card.js';
export { cardLabel, cardName, cardOf, colourOf, isCard, parseCard, rankName, rankOf, suitOf } from './cards/card.js';
export type { Card, Colour, Rank, Suit } from './cards/card.js';
export { cardsWithout } from './cards/deck-fault.js';
export { MAX_DEAL, parseDealNumber } from './cards/shuffle.js';
export { CONTROLS } from './names.js';
export { PatienceError, quote, type ErrorCode } from './error.js';

// Any game.
export type { AnyDeal, AnyPosition, AnyRules, AnyView, PositionOf, ViewOf } from './family/family.js';
export type { Forced, HouseRule, Outcome, Refusal, Scoring } from './family/family.js';
export { formatHouseRules, houseRulesOf, withHouseRules } from './family/house-rules.js';
export { MOVE_PATTERN, cardsOf, isMove, parseMove } from './family/notation.js';
export type { CardMove, Move, MoveInput } from './family/notation.js';
export { cardsNamed, describeRedeals, locateMove, moveOnto, movesAt, pileInWords } from './family/piles.js';
export type { MoveEnds, Pile, PileId, PileView, PlacedCard } from './family/piles.js';
export { checkMove, dealPosition, layOut, legalMoves, nextForced, outcomeOf, playOnDraft } from './family/referee.js';
export { finishingMoves, isBuilder, isHome, resolveMoveIn, safeMove } from './family/referee.js';
export { bestMovesAt, blockedCards, describeMoveIn, howToPlay, pilesOf, redealsLeft } from './family/referee.js';
export { drawnTo, faceDownIn, unseenIn, viewOf, viewOfPile } from './family/view.js';
export * from './games/index.js';
export { builtInGame, findGameAmong, gameAmong, gameName, gameTitle } from './games/identity.js';
export { groupOf, hidesCards, houseRulesIn, isSameGame, sameRules } from './games/identity.js';
export { preferredScoring, scoringsOf, tallyAfter, withScoring } from './games/scores.js';
export { definitionOf, familyNamedIn, rulesFrom } from './games/stored-rules.js';
export type { FamilyReference, StoredRules } from './games/stored-rules.js';

// Games that are written in code.
export { checkFamily, type CheckOptions, type FamilyFault } from './family/defined/check-family.js';
export { defineFamily } from './family/defined/define-family.js';
export type * from './family/definition.js';

// The builders: games that are written as data.
export { bestMoves, movesOf } from './families/builders/best-moves.js';
export { DefinitionError, defineGame } from './families/builders/define-game.js';
export { BUILDERS, CATALOGUE, MAIN_GAMES } from './families/builders/games.js';
export { freecell, klondike, pasSeul, somerset, yukon } from './families/builders/games.js';
export { isCardMove, joinMove, splitMove, type MoveParts } from './families/builders/move.js';
export { endsOf, type TableShape } from './families/builders/piles.js';
export { isPosition, sameLayout } from './families/builders/position.js';
export type { Deal, Foundations, Layout, Position } from './families/builders/position.js';
export { effectsOf, resolveMove } from './families/builders/family.js';
export { describeMove } from './families/builders/refusal.js';
export { allowsLastResort, hasRedeal, type GameDefinition, type Rules } from './families/builders/rules.js';
export { BUILDS, COMMON_RULES, DRAW_COUNTS, DRAWS, LIFTS } from './families/builders/rules.js';
export { MAX_CELLS, REDEALS, SPACES } from './families/builders/rules.js';
export type { ColumnView, View } from './families/builders/view.js';
