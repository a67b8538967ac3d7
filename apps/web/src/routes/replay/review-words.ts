import { describeMove } from '@patience/rules';
import type { Review } from '@patience/solver';
import type { Finding } from './reviewer.svelte.js';

export const FINDING_NAMES: Readonly<Record<Finding, string>> = {
  winnable: 'winnable',
  unwinnable: 'lost',
  unknown: 'undecided',
  pending: 'not yet reviewed',
};

/** What a review found, when it found no losing move. It claims only what was proved. */
export function describeOutcome({ verdicts }: Review, won: boolean, subject: 'game' | 'variation'): string {
  if (verdicts.includes('pending')) return 'Looking for where the game turned…';
  if (won && subject === 'game') return 'This game was won, so no move gave the win away.';
  if (won) return 'The variation wins, so none of its moves gave the win away.';
  const [lastAlive, firstLost] = [verdicts.lastIndexOf('winnable'), verdicts.indexOf('unwinnable')];
  if (firstLost === 0) return 'This deal could not be won, even with every card known. No move is to blame.';
  if (lastAlive === verdicts.length - 1) return 'No move gave the win away: the last position can still be won.';
  const start =
    lastAlive < 0
      ? 'The solver could not decide whether this deal can be won.'
      : `The deal could be won${lastAlive > 0 ? `, and still could after move ${lastAlive}` : ''}.`;
  const end = firstLost < 0 ? '' : ` The ${subject} was lost by move ${firstLost}.`;
  return `${start}${end} ${lastAlive < 0 ? 'No' : 'The rest is undecided, so no'} move is blamed.`;
}

/** Whether the losing move was bad play or bad luck. It never names the better move, which is the answer. */
export function describeBlame({ blame }: Review): string {
  if (blame === 'mistake') return 'A mistake: a better move could be known from the cards on show.';
  if (blame === 'hindsight') return 'Hindsight: from the cards on show, no other move was clearly better.';
  return 'Looking for better moves…';
}

export function describeUndecided({ undecided }: Review): string {
  return `Undecided: ${undecided.map(describeMove).join('; ')}.`;
}
