import { isBuilder, type AnyRules, type AnyView, type FamilyRules, type FamilyView, type View } from '@patience/rules';
import { Board, NO_CARD, homeStep, isSafeOn, type Step } from '@patience/rules/kernel';
import { strategyFor } from '../families.js';
import { distanceOf, isWon } from '../models/plain/distance.js';
import { walk } from '../models/plain/walk.js';
import { solve } from '../solve.js';
import { effectOf } from './effect.js';
import { explore } from './explore.js';
import { endsPlan, guessAt, hiddenCount, viewKeys } from './families/horizon.js';
import { misplacedCount } from './progress.js';
import { legalSteps } from './steps.js';
import { fillHiddenCards, unseenCount } from './unseen.js';

/** The budgets to look for a way to an unseen card, and to solve a position with none. */
const POSITIONS: number = 20_000;
const NODES: number = 3000;
/** The budget in a game in code. */
const FAMILY_MOVES: number = 3000;

/**
 * Whether it is proved that no line of play shows a card. Safe cards go home at once: a line that keeps one back can
 * be followed move for move without it.
 */
function showsNoCard(board: Board): boolean {
  const unseen = unseenCount(board);
  let shows = false;
  const complete = explore(board, {
    onlyStep: () => homeStep(board, isSafeOn),
    stopsHere: () => (shows ||= unseenCount(board) < unseen),
    priority: (path) => board.home - 2 * misplacedCount(board) - path.length / 4,
    isEnough: (positions) => shows || positions > POSITIONS,
  });
  return complete && !shows;
}

/** Whether any player would see a gain in a move: it sends a safe card home, or builds with a misplaced one. */
function isPlainlyUseful(board: Board, step: Step): boolean {
  const move = effectOf(board, step);
  return move !== undefined && (move.safe || (move.misplaced && move.onto !== NO_CARD));
}

/** Whether it is proved that no line of play shows a card or wins or, with every card seen, comes nearer to a win. */
function isFamilyDeadEnd(rules: FamilyRules, view: FamilyView): boolean {
  if (strategyFor(rules).isDeadEnd?.(view)) return true;
  const start = guessAt(rules, view);
  const distance = hiddenCount(start) > 0 ? -Infinity : distanceOf(rules, start);
  let alive = isWon(rules, start);
  const complete = walk(rules, start, {
    keyOf: viewKeys(rules, start),
    visit({ position, path }) {
      alive ||= endsPlan(rules, start, position) || distanceOf(rules, position) < distance;
      return path.length;
    },
    isEnough: (moves) => alive || moves > FAMILY_MOVES,
  });
  return complete && !alive;
}

/**
 * Whether the player is stuck. `true` is a proof from the visible cards that the game cannot be won; a search that is
 * cut short says `false`.
 *
 * While cards are unseen, no line of play may show one. With all seen the solver could often tell far earlier, which
 * would be help that nobody asked for, so it waits until no move is plainly useful.
 */
export function isDeadEnd(rules: AnyRules, view: AnyView): boolean {
  if (!isBuilder(rules)) return isFamilyDeadEnd(rules, view as FamilyView);
  const position = fillHiddenCards(view as View);
  const board = new Board(rules, position);
  if (unseenCount(board) > 0) return showsNoCard(board);
  if (legalSteps(board).some((step) => isPlainlyUseful(board, step))) return false;
  return solve(rules, position, { nodes: NODES, shorten: false }).verdict === 'unwinnable';
}
