import type { Move, Rules, View } from '@patience/rules';
import { Board, decodeMove } from '@patience/rules/kernel';
import { planning, type LosingMove, type Plan } from './plan.js';
import { reasonFor } from './reason.js';
import { stageOf } from './stage.js';
import { imagine } from './unseen.js';
import { finish, type Work } from '../work.js';

/** The move to play and why, or why there is none. `lost` is a proof from the visible cards, and `stuck` is not. */
export type Hint =
  | { readonly kind: 'move'; readonly move: Move; readonly reason: string }
  | { readonly kind: 'won' | 'lost' | 'stuck'; readonly move: null; readonly reason: string };

const ENDINGS: Readonly<Record<Exclude<Hint['kind'], 'move'>, string>> = {
  won: 'The game is won',
  lost: 'This game can no longer be won',
  stuck: 'No way forward was found',
};

function ending(kind: keyof typeof ENDINGS): Hint {
  return { kind, move: null, reason: ENDINGS[kind] };
}

/** Tells apart the positions of one stage. */
function nameOf(board: Board): string {
  const { columns, waste } = board.toPosition();
  return [waste, ...columns].join('/');
}

/** `hint`, as work that can be given up. */
export function* hinting(
  rules: Rules,
  view: View,
  earlier: readonly View[],
  losing: readonly LosingMove[] = [],
): Work<Hint> {
  const boardOf = (seen: View): Board => new Board(rules, imagine(seen));
  const board = boardOf(view);
  if (board.won) return ending('won');
  const stage = stageOf(board);
  const start = earlier.findLastIndex((seen) => stageOf(boardOf(seen)) !== stage) + 1;

  // Retraces this stage: a plan is made at its start and wherever the player left the plan, and is otherwise kept.
  const plans = new Map<string, Plan>();
  let plan: Plan = 'stuck';
  let expected: Board | undefined;
  for (const seen of [...earlier.slice(start), view]) {
    const actual = boardOf(seen);
    const name = nameOf(actual);
    if (typeof plan !== 'string') expected?.play(plan[0]);
    if (typeof plan !== 'string' && expected && nameOf(expected) === name) plan = plan.slice(1);
    else plans.set(name, (plan = plans.get(name) ?? (yield* planning(rules, seen, losing))));
    if (plan === 'lost') break;
    expected = actual;
    yield;
  }
  if (typeof plan === 'string') return ending(plan);
  return { kind: 'move', move: decodeMove(plan[0]), reason: reasonFor(board, plan) };
}

/**
 * The next move and its reason, from what a player can see.
 *
 * @param earlier The view before each move that led here, oldest first, without moves that were undone. It keeps
 * hints to one plan until that plan reaches a later stage; as no move goes back a stage, hints never go in circles.
 * @param losing Moves of this deal that the player has been shown to lose. Hints pass over them.
 */
export function hint(rules: Rules, view: View, earlier: readonly View[], losing: readonly LosingMove[] = []): Hint {
  return finish(hinting(rules, view, earlier, losing));
}
