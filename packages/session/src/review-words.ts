import { describeMoveIn, hidesCards, type Move, type AnyRules } from '@patience/rules';
import type { Review } from '@patience/solver';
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

/** A sentence of a review. If it ends in a move, that is `blamed`, without the full stop, so that a page can make it a link. */
export interface Headline {
  readonly lead: string;
  readonly blamed?: string;
}

/** What is proved with every card known. `name` writes a move. */
export function proofOf(
  { rules, moves, won, subject }: ReviewedLine,
  { verdicts, losingMove }: Pick<Review, 'verdicts' | 'losingMove'>,
  name: (move: Move) => string = (move) => describeMoveIn(rules, move),
): Headline {
  if (!losingMove) return { lead: describeOutcome(verdicts.length > 0 ? verdicts : ['pending'], won, subject) };
  return {
    lead: `The deal could be won${hidesCards(rules) ? ', with every card known,' : ''} until`,
    blamed: `move ${losingMove}, ${name(moves[losingMove - 1])}`,
  };
}

/** A review's judgement, which comes first. The lesson's text follows it, if there is a lesson. */
export function headlineOf(line: ReviewedLine, review: Pick<Review, 'lesson' | 'verdicts' | 'losingMove'>): Headline {
  const { lesson, verdicts } = review;
  if (line.won) return { lead: describeOutcome([], true, line.subject) };
  if (lesson === undefined) return { lead: 'Weighing each choice…' };
  if (lesson) return { lead: 'The costliest choice was', blamed: `move ${lesson.played}` };
  if (!hidesCards(line.rules)) {
    return verdicts[0] === 'unwinnable'
      ? { lead: 'Bad luck. This deal could not be won at all.' }
      : proofOf(line, review);
  }
  const sound = 'From the cards on show, no choice was clearly worse than another.';
  if (verdicts.at(-1) === 'unwinnable') return { lead: `Bad luck. ${sound}` };
  return { lead: verdicts.at(-1) === 'winnable' ? `${sound} The game can still be won.` : sound };
}

/** Whether the losing move could have been avoided without seeing every card. */
export function describeBlame(blame: 'mistake' | 'hindsight' | null): string {
  if (blame === 'mistake') return 'A mistake: a better move could be known from the cards on show.';
  if (blame === 'hindsight') return 'Hindsight: the cards on show did not point to a move that wins.';
  return 'Looking for better moves…';
}

/** The ruling on a move tried in place of the losing one, from the findings before and after it. It follows the move's name. */
export function describeRetry(before: Finding | undefined, after: Finding, won: boolean): string {
  if (after === 'pending') return 'is being checked…';
  if (after === 'unknown') return 'may keep the win: the solver could not decide.';
  if (after === 'winnable') return `${won ? 'wins' : 'keeps the win'}. Well found!`;
  return before === 'winnable' ? 'loses the game. Try another move.' : 'leaves the game lost. Take it back.';
}
