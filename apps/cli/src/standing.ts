import { legalMoves, statusOf, type Game, type Move, type Position, type Status } from '@patience/engine';
import { outcomeOf } from '@patience/rules';

export interface Standing {
  readonly status: Status;
  readonly legal: readonly Move[];
}

/** How a game stands and the moves that it would take: at its end, or else at some other position in it. */
export function standingOf({ rules, point, resigned }: Game, elsewhere?: Position): Standing {
  if (resigned && !elsewhere) return { status: 'resigned', legal: [] };
  const position = elsewhere ?? point.position;
  return { status: outcomeOf(rules, position), legal: legalMoves(rules, position) };
}

/** A lost game is unfinished too, since its moves can be undone. */
export function isUnfinished(game: Game): boolean {
  return !game.resigned && statusOf(game) !== 'won';
}
