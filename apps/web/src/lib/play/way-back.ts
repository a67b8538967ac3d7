import { ask } from '$lib/solver/client.js';
import { canBeWon, counted, sentence } from '$lib/words.js';
import { lineOf, type Game } from '@patience/engine';
import { describeMove, viewOf, type Move } from '@patience/rules';
import type { LosingMove } from '@patience/solver';

/** The last position of a game's line that is proved winnable. */
export interface WayBack {
  /** The event to jump to, unless the game is there already. */
  readonly to?: number;
  /** The move that was played there, if it is proved to lose. */
  readonly losing?: LosingMove;
  readonly text: string;
}

const nameMove = (move: Move): string => (move === 'draw' ? 'drawing a card' : describeMove(move));

/** Asks the solver, which sees every card. There is no way back if no position is proved winnable. */
export async function findWayBack(game: Game, signal: AbortSignal): Promise<WayBack | undefined> {
  const { rules } = game;
  const line = lineOf(game);
  const moves = line.flatMap(({ move }) => move ?? []);
  const depth = await ask('lastWinnable', [rules, line[0].position, moves], { signal });
  if (depth === null) return undefined;
  const hope = `From here the game ${canBeWon(rules)}.`;
  if (depth === moves.length) return { text: hope };

  const [{ id, position }, move] = [line[depth], moves[depth]];
  const loses = (await ask('judge', [rules, position, move], { signal })) === 'unwinnable';
  const blame = loses ? `${nameMove(move)} lost the game` : `no win was found after ${nameMove(move)}`;
  return {
    to: id,
    losing: loses ? { view: viewOf(position), move } : undefined,
    text: `Went back ${counted(moves.length - depth, 'move')}. ${sentence(blame)} ${hope}`,
  };
}
