import { legalMoves, outcomeOf, unseenIn, type AnyPosition, type AnyRules, type Move } from '@patience/rules';
import { findingLesson, findingMistakes, type ReviewLesson } from '../lessons/lesson.js';
import type { OddsPoint } from '../odds/along.js';
import { hasOdds } from '../odds/calibration.js';
import { lineAlong } from '../positions-along.js';
import { decidingLine, judgingMove, type Verdicts } from '../verdicts.js';
import { explainingProvedLoss } from '../why/explain-loss.js';
import type { Alternative, Why } from '../why/why.js';
import { finish, relaying } from '../../work.js';

/** What is known of a line of play. The lesson and the odds use only the cards that had been seen, and the rest every card. */
export interface Review {
  /** The worst choice that the visible cards could have avoided. A won game has none. It is absent only while the review runs. */
  readonly lesson?: ReviewLesson | null;
  /** As from `oddsAlong`, in a game that has odds. They come with the lesson, which is at their greatest drop by choice. */
  readonly odds: readonly OddsPoint[];
  /** For the start, and after each move. A win is known up to the last `winnable`. `pending` occurs only while the review runs. */
  readonly verdicts: Verdicts;
  /** The move, counted from 1, that is proved to turn a winnable position into an unwinnable one. */
  readonly losingMove: number | null;
  /** The moves that would have kept the win in place of the losing one. */
  readonly keeping: readonly Move[];
  /** The moves in its place that the solver could not decide. */
  readonly undecided: readonly Move[];
  /** `mistake` if a clearly better move could be known from the visible cards, and otherwise `hindsight`. */
  readonly blame: 'mistake' | 'hindsight' | null;
  /** For a mistake, that better move. */
  readonly better: Move | null;
  /** What the losing move made impossible. */
  readonly why: Why | null;
  /** A move that wins in its place, and what that gains. */
  readonly alternative: Alternative | null;
}

const NOTHING_KNOWN: Review = {
  odds: [],
  verdicts: [],
  losingMove: null,
  keeping: [],
  undecided: [],
  blame: null,
  better: null,
  why: null,
  alternative: null,
};

/** `review`, as work that yields what is known so far: the same object until there is news. */
export function* reviewing(
  rules: AnyRules,
  start: AnyPosition,
  moves: readonly Move[],
): Generator<Review, Review, void> {
  const line = lineAlong(rules, start, moves);
  let known = NOTHING_KNOWN;
  const withVerdicts = (verdicts: Verdicts): Review => {
    if (verdicts === known.verdicts) return known;
    const lost = verdicts.indexOf('unwinnable');
    return (known = { ...known, verdicts, losingMove: verdicts[lost - 1] === 'winnable' ? lost : null });
  };
  // The player waits for the lesson, so it comes first, unless no card is hidden and it rests on the verdicts.
  const verdicts = unseenIn(start).length > 0 ? undefined : yield* relaying(decidingLine(line), withVerdicts);
  const won = outcomeOf(rules, line.positionAt(moves.length)) === 'won';
  const unweighed = won && !hasOdds(rules) && { points: [], mistakes: new Map() };
  const weighed = unweighed || (yield* relaying(findingMistakes(line, verdicts), () => known));
  const lesson = won ? null : yield* relaying(findingLesson(line, weighed), () => known);
  yield (known = { ...known, lesson, odds: hasOdds(rules) ? weighed.points : [] });
  if (!verdicts) yield* relaying(decidingLine(line), withVerdicts);
  if (known.losingMove === null) return known;

  const position = line.positionAt(known.losingMove - 1);
  const played = moves[known.losingMove - 1];
  const explanation = yield* relaying(explainingProvedLoss(rules, position, played), () => known);
  if (explanation) {
    const { alternative, ...why } = explanation;
    yield (known = { ...known, why, alternative });
  }
  const shown = known.alternative?.move;
  for (const move of legalMoves(rules, position).filter((other) => other !== played)) {
    const verdict = move === shown ? 'winnable' : yield* relaying(judgingMove(rules, position, move), () => known);
    if (verdict === 'winnable') known = { ...known, keeping: [...known.keeping, move] };
    if (verdict === 'unknown') known = { ...known, undecided: [...known.undecided, move] };
    yield known;
  }
  const knowable =
    lesson?.played === known.losingMove ? lesson.better : weighed.mistakes.get(known.losingMove as number)?.plan[0];
  const better = known.keeping.find((move) => move === knowable) ?? null;
  return { ...known, blame: better ? 'mistake' : 'hindsight', better };
}

/**
 * Finds the lesson of a line of play. Then, with every card known, it finds where the game was lost, why, and what would
 * have kept it.
 * @throws PatienceError at an illegal move.
 */
export function review(rules: AnyRules, start: AnyPosition, moves: readonly Move[]): Review {
  return finish(reviewing(rules, start, moves));
}
