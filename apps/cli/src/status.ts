import { legalMoves, type AnyGame, type Move, type Status } from '@patience/engine';
import { outcomeOf, type AnyPosition } from '@patience/rules';

export interface StatusAndMoves {
  readonly status: Status;
  readonly legal: readonly Move[];
}

/** How a game stands and the moves that it would take: at its end, or else at some other position in it. */
export function statusAndMoves({ rules, point, resigned }: AnyGame, elsewhere?: AnyPosition): StatusAndMoves {
  if (resigned && !elsewhere) return { status: 'resigned', legal: [] };
  const position = elsewhere ?? point.position;
  return { status: outcomeOf(rules, position), legal: legalMoves(rules, position) };
}
