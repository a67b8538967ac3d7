import { unseenIn, viewOf, type AnyPosition, type AnyRules, type Move } from '@patience/rules';
import { FOUNDATION, NO_CARD, WASTE, decodeMove } from '@patience/rules/kernel';
import type { Board, CardCode, Step } from '@patience/rules/kernel';
import { solving } from '../../solve.js';
import type { Work } from '../../work.js';
import { effectOf } from '../effect.js';
import { hinting } from '../hints/hint.js';
import { cardOver } from '../neighbours.js';
import { positionAfter } from '../positions-along.js';
import { budgetsOf } from '../verdicts.js';
import { describeEscape, describeWin } from '../words.js';

/** A move that keeps the win, in place of one that loses. */
export interface Alternative {
  readonly move: Move;
  /** What it gains: one sentence, without its full stop, to follow the move's name. */
  readonly text: string;
  /** The start of a win, from `move` up to that gain. If no short reason was found, the whole win. */
  readonly moves: readonly Move[];
}

/** How much further a line goes, to show a buried card coming free. */
const FOLLOW_UP: number = 8;

/** A short win. Where cards are hidden it starts with the hint if it can, as a player could have found that move. */
export function* findingWin(rules: AnyRules, position: AnyPosition, losing: Move): Work<Move[] | undefined> {
  const { quick, full } = budgetsOf(rules);
  const hinted = unseenIn(position).length > 0 && (yield* hinting(rules, viewOf(position), [])).move;
  if (hinted && hinted !== losing) {
    const rest = yield* solving(rules, positionAfter(rules, position, hinted), { nodes: 3 * quick });
    if (rest.verdict === 'winnable') return [hinted, ...rest.moves];
  }
  const { verdict, moves } = yield* solving(rules, position, { nodes: full });
  return verdict === 'winnable' ? moves : undefined;
}

export function wholeWin(moves: readonly Move[]): Alternative {
  return { move: moves[0], text: describeWin(moves.length), moves };
}

/**
 * Cuts a win off after its move at `index` or, if the `buried` card comes free soon after, at that point.
 * The board must stand just before that move. It is played on, and not restored.
 */
export function winUpTo(board: Board, win: readonly Step[], index: number, buried: CardCode): Alternative {
  const move = { ...effectOf(board, win[index]), at: index };
  const isFree = (): boolean =>
    board.pile[buried] === FOUNDATION || (board.pile[buried] <= WASTE && cardOver(board, buried) === NO_CARD);
  const rest = buried === NO_CARD || isFree() ? [] : win.slice(index, index + 1 + FOLLOW_UP);
  const later = rest.findIndex((step) => (board.play(step), isFree()));
  const frees = later < 0 ? undefined : { card: buried, later };
  const moves = win.slice(0, index + (frees?.later ?? 0) + 1).map(decodeMove);
  return { move: moves[0], text: describeEscape({ move, frees }).text, moves };
}
