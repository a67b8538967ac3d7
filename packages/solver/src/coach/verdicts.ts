import { isBuilder, type AnyPosition, type AnyRules, type Move } from '@patience/rules';
import { strategyFor } from '../families.js';
import { solving, type Verdict } from '../solve.js';
import { lineAlong, positionAfter, type Line } from './positions-along.js';
import { finish, relaying, type Work } from '../work.js';

/** A verdict for each position of a line. */
export type Verdicts = readonly (Verdict | 'pending')[];

/** A hard position is often settled by an easy one further along, so every search is first tried on a small budget. */
const QUICK_NODES: number = 100_000;
const FULL_NODES: number = 5_000_000;

/** The plain search meets this many positions in about a third of a second. */
const PLAIN_NODES: number = 30_000;

/** The small budget and the full one, in the nodes of whichever search these rules get. */
export function budgetsOf(rules: AnyRules): { readonly quick: number; readonly full: number } {
  if (isBuilder(rules)) return { quick: QUICK_NODES, full: FULL_NODES };
  const full = strategyFor(rules).nodes ?? PLAIN_NODES;
  return { quick: Math.ceil(full / 10), full };
}

/** Finds only the verdict, which is quicker than finding a short win. */
export function* deciding(rules: AnyRules, position: AnyPosition, nodes: number): Work<Verdict> {
  return (yield* solving(rules, position, { nodes, shorten: false })).verdict;
}

/** A win from one position is a win from all before it, and a loss is a loss from all after it. */
function withVerdict(verdicts: Verdicts, at: number, verdict: Verdict): Verdicts {
  if (verdict === 'winnable') return verdicts.slice().fill(verdict, 0, at + 1);
  if (verdict === 'unwinnable') return verdicts.slice().fill(verdict, at);
  // What lies between two undecided positions is left undecided, which keeps the number of searches logarithmic.
  const marked = verdicts.with(at, verdict);
  return marked.fill(verdict, marked.indexOf(verdict), marked.lastIndexOf(verdict));
}

/**
 * Picks the next position to solve. The line's end comes first, because a win there decides the whole line. After that
 * it is the middle of the last pending stretch.
 */
function nextToDecide(verdicts: Verdicts): number {
  const end = verdicts.lastIndexOf('pending');
  if (end === verdicts.length - 1) return end;
  const start = verdicts.findLastIndex((verdict, at) => at < end && verdict !== 'pending') + 1;
  return (start + end + 1) >> 1;
}

/** Decides a line's positions by bisection, from the one after `first` moves. It yields the same list until there is a new one. */
export function* decidingLine(
  { rules, moves, positionAt }: Line,
  first: number = 0,
): Generator<Verdicts, Verdicts, void> {
  let shown: Verdicts = Array.from({ length: moves.length + 1 - first }, () => 'pending');
  const { quick, full } = budgetsOf(rules);
  for (const nodes of [quick, full]) {
    let verdicts = shown;
    while (verdicts.includes('pending')) {
      const at = nextToDecide(verdicts);
      const verdict = yield* relaying(deciding(rules, positionAt(first + at), nodes), () => shown);
      verdicts = withVerdict(verdicts, at, verdict);
      shown = nodes === full ? verdicts : verdicts.map((verdict) => (verdict === 'unknown' ? 'pending' : verdict));
      yield shown;
    }
  }
  return shown;
}

/** `lastWinnable`, as work that can be given up. */
export function* findingLastWinnable(rules: AnyRules, start: AnyPosition, moves: readonly Move[]): Work<number | null> {
  const last = (yield* decidingLine(lineAlong(rules, start, moves))).lastIndexOf('winnable');
  return last < 0 ? null : last;
}

/**
 * The most moves of a line that can be kept with the game proved winnable, or `null` if it is nowhere proved so.
 * It sees every card. @throws PatienceError at an illegal move.
 */
export function lastWinnable(rules: AnyRules, start: AnyPosition, moves: readonly Move[]): number | null {
  return finish(findingLastWinnable(rules, start, moves));
}

/** `judgeMove`, as work that can be given up. */
export function judgingMove(rules: AnyRules, position: AnyPosition, move: Move): Work<Verdict> {
  return deciding(rules, positionAfter(rules, position, move), budgetsOf(rules).full);
}

/** Whether the game can be won after a move. It sees every card. @throws PatienceError if the move is illegal. */
export function judgeMove(rules: AnyRules, position: AnyPosition, move: Move): Verdict {
  return finish(judgingMove(rules, position, move));
}
