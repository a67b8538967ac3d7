import { PatienceError, checkMove, isBuilder, type Action, type AnyPosition, type AnyRules } from '@patience/rules';
import type { FamilyPosition, Move, Position } from '@patience/rules';
import { afterAction, draftOf, movesIn, settleDraft } from '@patience/rules/actions';
import { Board, encodeMove } from '@patience/rules/kernel';

/** Some legal moves in a game. */
export interface Line {
  readonly rules: AnyRules;
  readonly moves: readonly Move[];
  /** The position after so many of the moves. */
  positionAt(count: number): AnyPosition;
}

/** The positions of the longest line would not fit in memory, so a `Line` keeps only one in this many. */
const CHECKPOINT_EVERY: number = 64;

/** Gives the settled start and then, for each legal move that it is sent, the position after that. */
function* playing(rules: AnyRules, start: AnyPosition): Generator<AnyPosition, never, Move> {
  if (isBuilder(rules)) {
    const board = new Board(rules, start as Position);
    board.settle();
    for (;;) board.play(encodeMove(yield board.toPosition()));
  }
  for (let position = settleDraft(rules, draftOf(start as FamilyPosition)); ;) {
    const move = yield position;
    position = afterAction(rules, position, movesIn(rules, position).get(move) as Action);
  }
}

/** The position at the start and after every `stride` moves. @throws PatienceError at an illegal move. */
export function positionsAlong<P extends AnyPosition>(
  rules: AnyRules,
  start: P,
  moves: readonly Move[],
  stride: number = 1,
): P[] {
  const game = playing(rules, start);
  let position = game.next().value as P;
  const positions = [position];
  for (const [index, move] of moves.entries()) {
    const refusal = checkMove(rules, position, move);
    if (refusal) throw new PatienceError('illegal', `move ${index + 1}, ${move}: ${refusal.message}`);
    position = game.next(move).value as P;
    if ((index + 1) % stride === 0) positions.push(position);
  }
  return positions;
}

/** @throws PatienceError if the move is illegal. */
export function positionAfter<P extends AnyPosition>(rules: AnyRules, position: P, move: Move): P {
  return positionsAlong(rules, position, [move])[1];
}

/** @throws PatienceError at an illegal move. */
export function lineAlong(rules: AnyRules, start: AnyPosition, moves: readonly Move[]): Line {
  const checkpoints = positionsAlong(rules, start, moves, CHECKPOINT_EVERY);
  return {
    rules,
    moves,
    positionAt(at) {
      const rest = at % CHECKPOINT_EVERY;
      return positionsAlong(rules, checkpoints[(at - rest) / CHECKPOINT_EVERY], moves.slice(at - rest, at))[rest];
    },
  };
}
