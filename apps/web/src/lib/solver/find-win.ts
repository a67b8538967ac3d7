import { ask } from './client.js';
import type { Move, AnyPosition, AnyRules } from '@patience/rules';

const PATIENCE_MILLISECONDS: number = 20_000;

/** The moves that win from a position. @throws an error that says, of `what`, why there are none. */
export async function findWin(
  rules: AnyRules,
  position: AnyPosition,
  what: string,
  signal: AbortSignal,
): Promise<readonly Move[]> {
  const { verdict, moves } = await ask('solve', [rules, position, { milliseconds: PATIENCE_MILLISECONDS }], { signal });
  if (verdict === 'unwinnable') throw new Error(`${what} cannot be won, even with every card known`);
  if (verdict === 'unknown') throw new Error(`the solver could not decide in time whether ${what} can be won`);
  return moves;
}
