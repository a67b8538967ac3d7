import { lineOf, viewOf, type Game } from '@patience/engine';
import { describeMove } from '@patience/rules';
import { hint, type Hint } from '@patience/solver';
import { sentence } from './terminal/words.js';

/** A hint from the cards that the player can see, and the positions that they have seen. */
export function hintFor(game: Game): Hint {
  const earlier = lineOf(game).map(({ position }) => viewOf(position));
  return hint(game.rules, viewOf(game.point.position), earlier.slice(0, -1));
}

export function describeHint({ move, reason }: Hint): string {
  return move ? `${move} (${describeMove(move)}). ${sentence(reason)}` : sentence(reason);
}
