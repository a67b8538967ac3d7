import type { Move, Position, Rules } from '@patience/rules';

/** A winnable position in which every card is known, and a move that looks good and loses. */
export interface Puzzle {
  readonly rules: Rules;
  readonly position: Position;
  readonly tempting: Move;
  /** Every legal move that keeps the win, if that has been worked out. Each of the others is proved to lose. */
  readonly answers?: readonly Move[];
}

/** A puzzle as its game's file holds it. */
export interface StoredPuzzle extends Required<Omit<Puzzle, 'rules'>> {
  /** The deal that it was played from. */
  readonly deal: number;
  /** How many of its attempts a simulated player got right. */
  readonly solved: number;
}

/** The position with its face-down cards turned up. Where redeals never run out, the stock counts as seen. */
export function withCardsShown(rules: Rules, position: Position): Position {
  const seen = rules.redeals === 'unlimited' && { redeals: 1 };
  return { ...position, faceDown: position.faceDown.map(() => 0), ...seen };
}
