import { FOUNDATION, NO_CARD, stepCard, type Board, type Step } from '@patience/rules/kernel';
import { layoutOf } from '../../models/builders/generic/packing.js';
import { evaluate } from '../evaluate.js';
import { legalSteps } from '../explore.js';
import { playerFor } from '../value-network/choose-route.js';
import { showsCard, stateAwaitingCard } from './estimator.js';

/** The most moves to list beside the hint's. */
const MOST: number = 5;

/** Makes a key that two moves share if they come to the same thing. With no move, it is the key of changing nothing. */
function outcomeKey(board: Board, step?: Step): string {
  const player = playerFor(board);
  const awaiting = player && step !== undefined ? stateAwaitingCard(player, board, step) : undefined;
  if (awaiting) return `before a card ${awaiting.hash()}`;
  const shows = step !== undefined && showsCard(board, step);
  const mark = step === undefined ? undefined : board.play(step);
  // A network's states leave out the arrangement of the runs, which the player can change at will.
  const key = `${shows} ${player ? player.policy.stateOf(board).hash() : layoutOf(board)}`;
  if (mark !== undefined) board.takeBack(mark);
  return key;
}

function appealOf(board: Board, step: Step): number {
  const mark = board.play(step);
  const appeal = evaluate(board);
  board.takeBack(mark);
  return appeal;
}

/**
 * The moves that a player would weigh against the hint's, the most tempting first. Moves that change nothing, that come
 * to the same as another or that take a card back from a foundation are left out.
 */
export function alternativesTo(hinted: Step, board: Board): Step[] {
  const outcomes = new Set([outcomeKey(board), outcomeKey(board, hinted)]);
  return legalSteps(board)
    .filter((step) => stepCard(step) === NO_CARD || board.pile[stepCard(step)] !== FOUNDATION)
    .map((step) => ({ step, appeal: appealOf(board, step) }))
    .sort((one, other) => other.appeal - one.appeal)
    .map(({ step }) => step)
    .filter((step) => outcomes.size < outcomes.add(outcomeKey(board, step)).size)
    .slice(0, MOST);
}
