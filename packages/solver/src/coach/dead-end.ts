import { isBuilder, type AnyRules, type AnyView, type FamilyView, type View } from '@patience/rules';
import { Board } from '@patience/rules/kernel';
import { misplacedCount } from './progress.js';
import { explore } from './explore.js';
import { isFamilyDeadEnd } from './families/horizon.js';
import { fillHiddenCards, unseenCount } from './unseen.js';

const POSITIONS: number = 1000;
/** With redeals, each arrangement of the columns is met again at each point in the stock. */
const POSITIONS_WITH_REDEALS: number = 10_000;

/**
 * Whether only pointless moves are left: no line of play shows a new card, finds a place for a misplaced one, or builds a
 * foundation higher than it is. In a game in code, none shows a card or lowers its distance from a win.
 * `true` is a proof from the visible cards; a search that is cut short says `false`.
 */
export function isDeadEnd(rules: AnyRules, view: AnyView): boolean {
  if (!isBuilder(rules)) return isFamilyDeadEnd(rules, view as FamilyView);
  const board = new Board(rules, fillHiddenCards(view as View));
  const unseen = unseenCount(board);
  const misplaced = misplacedCount(board);
  const foundations = [...board.foundations];
  const isNew = (): boolean =>
    unseenCount(board) < unseen ||
    misplacedCount(board) < misplaced ||
    foundations.some((top, suit) => board.foundations[suit] > top);
  let alive = board.won;
  const complete = explore(board, {
    stopsHere: () => (alive ||= isNew()),
    priority: (path) => board.home - path.length,
    isEnough: (positions) => alive || positions > (rules.redeals === 0 ? POSITIONS : POSITIONS_WITH_REDEALS),
  });
  return complete && !alive;
}
