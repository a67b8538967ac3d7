import { golf, isBuilder, pyramid, spider, tripeaks, viewOf } from '@patience/rules';
import type { Card, FamilyRules, FamilyView, Move, View } from '@patience/rules';
import type { Work } from '../../work.js';
import { weighingLine, type Judging, type Weighed } from '../odds/along.js';
import { say } from '../phrase.js';
import { positionAfter, type Line } from '../positions-along.js';
import { budgetsOf, deciding, type Verdicts } from '../verdicts.js';
import { findingWin } from '../why/explain-loss.js';
import { explainingInBuilder } from './builders.js';
import { explainInFamily, type Teacher } from './families.js';
import * as golfTeacher from './golf.js';
import * as pyramidTeacher from './pyramid.js';
import { judgingByShuffles } from './shuffles.js';
import * as spiderTeacher from './spider.js';

/** The worst choice of a game that the visible cards could have avoided. */
export interface ReviewLesson {
  /** The number of the move, from 1. */
  readonly played: number;
  readonly move: Move;
  readonly better: Move;
  /** What the move did, what was better and the rule to remember, without the last full stop. */
  readonly text: string;
  /** The cards that the text names. All had been seen before the move. */
  readonly cards: readonly Card[];
  /** A name for the habit, such as `up-too-soon`, if one was recognised. */
  readonly habit: string | null;
}

const TEACHERS: readonly (readonly [FamilyRules, Teacher])[] = [
  [golf, golfTeacher],
  [tripeaks, golfTeacher],
  [pyramid, pyramidTeacher],
  [spider, spiderTeacher],
];

const teacherFor = ({ family }: FamilyRules): Teacher => TEACHERS.find(([game]) => game.family === family)?.[1] ?? {};

/** Finds the odds along a line, and its mistakes. Once every card has been seen, a mistake is a move that is proved to lose. */
export function* findingMistakes(line: Line, verdicts?: Verdicts): Work<Weighed> {
  const { rules, moves } = line;
  const judging: Judging = (view, earlier, move) =>
    (!isBuilder(rules) && teacherFor(rules).judging?.(rules, view as FamilyView, move)) ||
    judgingByShuffles(rules, view, earlier, move);
  const weighed: Weighed = { points: [], mistakes: new Map() };
  yield* weighingLine(line, weighed, judging, verdicts);
  const lost = weighed.points.findIndex(({ choice }, at) => choice === -1 && !weighed.mistakes.has(at));
  if (lost < 0) return weighed;
  const position = line.positionAt(lost - 1);
  const plan = yield* findingWin(rules, position, moves[lost - 1]);
  function* isAsGood(move: Move): Work<boolean> {
    const after = positionAfter(rules, position, move);
    return (yield* deciding(rules, after, budgetsOf(rules).quick)) === 'winnable';
  }
  if (plan) weighed.mistakes.set(lost, { cost: 1, plan, isAsGood });
  return weighed;
}

/** Puts the costliest of a line's mistakes into words. The first wins a tie. */
export function* findingLesson({ rules, moves, positionAt }: Line, { mistakes }: Weighed): Work<ReviewLesson | null> {
  if (mistakes.size === 0) return null;
  const [[played, mistake]] = [...mistakes].sort(([, one], [, other]) => other.cost - one.cost);
  const [view, move] = [viewOf(positionAt(played - 1)), moves[played - 1]];
  const { did, better, instead, habit } = isBuilder(rules)
    ? yield* explainingInBuilder(rules, view as View, move, mistake)
    : explainInFamily(rules, view as FamilyView, move, mistake, teacherFor(rules));
  const { text, cards } = say`${did}. Better: ${instead}${habit ? `. ${habit.advice}` : ''}`;
  return { played, move, better, text, cards: [...new Set(cards)], habit: habit?.name ?? null };
}
