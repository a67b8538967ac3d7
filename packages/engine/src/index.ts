export type { GameRefusal } from './admit.js';
export { isRefusal, whyNot, type Command } from './decide.js';
export { MAX_EVENTS, MAX_TEXT } from './events.js';
export type { AssistEvent, CommentEvent, DealEvent, GameEvent, JumpEvent, MoveEvent } from './events.js';
export type { PlayEvent, ResignEvent } from './events.js';
export { eventsOf, isBuilderGame, nodeAt, pointAt, statusOf } from './game.js';
export type { AnyGame, AnyPoint, Game, HistoryNode, Point, Status } from './game.js';
export { ancestorAt, historyOf, lineOf } from './history.js';
export { createGameMachine, startGame } from './machine.js';
export type { Appended, GameActor, GameContext, GameInput, GameMachine } from './machine.js';
export type { GameSnapshot, MachineEvent, Refused } from './machine.js';
export { parseDealEvent, parseEvent } from './parse-event.js';
export { foldEvent, gameAfter, newGame, perform } from './play.js';
export { finishCostsPoints, scoresOf, type Scores } from './scores.js';
export { settle } from './settle.js';

// What it takes to play, so that an embedder needs this package alone.
export { GAMES, freecell, gameNamed, klondike, pasSeul, somerset } from '@patience/rules';
export { PatienceError, defineFamily, defineGame, legalMoves, viewOf, withHouseRules } from '@patience/rules';
export type { AnyRules, Card, Deal, Move, Position, Rules, View } from '@patience/rules';
