import {
  ancestorAt,
  historyOf,
  pointAt,
  viewOf,
  type Game,
  type Move,
  type Point,
  type Position,
} from '@patience/engine';
import { describeMove } from '@patience/rules';
import { hint, type Hint, type LosingMove } from '@patience/solver';
import { sentence } from './terminal/words.js';

/** How many earlier positions a hint retraces. It is far more than any plan has moves. */
const MAX_EARLIER: number = 1000;

/** A hint from the cards that the player can see, the positions that they have seen, and the moves shown to lose. */
export function hintFor(game: Game, losing: readonly LosingMove[] = []): Hint {
  const earlier = historyOf(game)
    .slice(-MAX_EARLIER - 1, -1)
    .map(({ id }) => viewOf(pointAt(game, id).position));
  return hint(game.rules, viewOf(game.point.position), earlier, losing);
}

/** A game as the solver takes it: the position after the deal, and the moves from there to where it stands. */
export function playedLine(game: Game): [start: Position, moves: Move[]] {
  const line = historyOf(game);
  return [pointAt(game, line[0].id).position, line.flatMap(({ move }) => move ?? [])];
}

/** The position after so many moves of a game's line. */
export function pointAfterMoves(game: Game, moves: number): Point {
  return pointAt(game, ancestorAt(game, game.point, moves).id);
}

export function describeHint({ move, reason }: Hint): string {
  return move ? `${move} (${describeMove(move)}). ${sentence(reason)}` : sentence(reason);
}
