import { describeMoveIn, hidesCards, type Move, type AnyRules } from '@patience/rules';
import type { Verdict } from './advice.js';

/** What is known of a position so far. */
export type Finding = Verdict | 'pending';

/** What a review found, when it found no losing move. It claims only what was proved. */
export function describeOutcome(verdicts: readonly Finding[], won: boolean, subject: 'game' | 'variation'): string {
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

/** The line of play that a review is about. */
interface ReviewedLine {
  readonly rules: AnyRules;
  readonly moves: readonly Move[];
  readonly won: boolean;
  readonly subject: 'game' | 'variation';
}

/**
 * A review's first sentence. If a move lost the game, the sentence is `lead`, then `blamed` and a full stop, so that a
 * page can make a link of the move. Otherwise `lead` is all of it. `name` writes a move.
 */
export function headlineOf(
  { rules, moves, won, subject }: ReviewedLine,
  { verdicts, losingMove }: { readonly verdicts: readonly Finding[]; readonly losingMove: number | null },
  name: (move: Move) => string = (move) => describeMoveIn(rules, move),
): { lead: string; blamed?: string } {
  if (!losingMove) return { lead: describeOutcome(verdicts, won, subject) };
  return {
    lead: `The deal could be won${hidesCards(rules) ? ', with every card known,' : ''} until`,
    blamed: `move ${losingMove}, ${name(moves[losingMove - 1])}`,
  };
}

/** Whether the losing move was bad play or bad luck. It never names the better move, which is the answer. */
export function describeBlame(blame: 'mistake' | 'hindsight' | null): string {
  if (blame === 'mistake') return 'A mistake: a better move could be known from the cards on show.';
  if (blame === 'hindsight') return 'Hindsight: from the cards on show, no other move was clearly better.';
  return 'Looking for better moves…';
}

/** The ruling on a move tried in place of the losing one, from the findings before and after it. It follows the move's name. */
export function describeRetry(before: Finding | undefined, after: Finding, won: boolean): string {
  if (after === 'pending') return 'is being checked…';
  if (after === 'unknown') return 'may keep the win: the solver could not decide.';
  if (after === 'winnable') return `${won ? 'wins' : 'keeps the win'}. Well found!`;
  return before === 'winnable' ? 'loses the game. Try another move.' : 'leaves the game lost. Take it back.';
}
