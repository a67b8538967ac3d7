import { FOUNDATION, NO_CARD, stepCard, type Board, type Step } from '@patience/rules/kernel';
import { layoutOf } from '../../models/builders/generic/packing.js';
import { evaluate } from '../evaluate.js';
import { legalSteps, peek } from '../steps.js';
import { playerFor } from '../value-network/choose-route.js';
import { showsCard, stateAwaitingCard } from './estimator.js';

/** The most moves to list beside the hint's. */
const MOST: number = 5;

/**
 * The moves that a player would weigh against the hint's, the most tempting first. Moves that change nothing, that come
 * to the same as another or that take a card back from a foundation are left out.
 */
export function alternativesTo(hinted: Step, board: Board): Step[] {
  const player = playerFor(board);
  // A network's states leave out the arrangement of the runs, which the player can change at will.
  const stateKey = (): string => (player ? `${player.policy.stateOf(board).hash()}` : layoutOf(board));
  /** Makes a key that two moves share if they come to the same thing. */
  function outcomeKey(step: Step): string {
    const awaiting = player && stateAwaitingCard(player, board, step);
    if (awaiting) return `before a card ${awaiting.hash()}`;
    return `${showsCard(board, step) ? 'after a card ' : ''}${peek(board, step, stateKey)}`;
  }
  const outcomes = new Set([stateKey(), outcomeKey(hinted)]);
  return legalSteps(board)
    .filter((step) => stepCard(step) === NO_CARD || board.pile[stepCard(step)] !== FOUNDATION)
    .sort((one, other) => peek(board, other, evaluate) - peek(board, one, evaluate))
    .filter((step) => outcomes.size < outcomes.add(outcomeKey(step)).size)
    .slice(0, MOST);
}
