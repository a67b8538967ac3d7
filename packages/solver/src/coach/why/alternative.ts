import { viewOf, type Move, type Position, type Rules } from '@patience/rules';
import { Board, FOUNDATION, NO_CARD, WASTE, decodeMove, encodeMove, stepCard } from '@patience/rules/kernel';
import type { CardCode, Step } from '@patience/rules/kernel';
import { solving } from '../../solve.js';
import type { Work } from '../../work.js';
import { hinting } from '../hints/hint.js';
import { cardOver } from '../neighbours.js';
import { positionsAlong } from '../positions-along.js';
import { FULL_NODES, QUICK_NODES } from '../verdicts.js';
import { unseenCount } from '../unseen.js';
import { movesLater, named, whereTo } from '../wording.js';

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
export function* findingWin(rules: Rules, position: Position, losing: Move): Work<Step[] | undefined> {
  const hinted = unseenCount(new Board(rules, position)) > 0 && (yield* hinting(rules, viewOf(position), [])).move;
  if (hinted && hinted !== losing) {
    const rest = yield* solving(rules, positionsAlong(rules, position, [hinted])[1], { nodes: 3 * QUICK_NODES });
    if (rest.verdict === 'winnable') return [hinted, ...rest.moves].map(encodeMove);
  }
  const { verdict, moves } = yield* solving(rules, position, { nodes: FULL_NODES });
  return verdict === 'winnable' ? moves.map(encodeMove) : undefined;
}

function alternativeOf(steps: readonly Step[], text: string): Alternative {
  return { move: decodeMove(steps[0]), text, moves: steps.map(decodeMove) };
}

export function wholeWin(win: readonly Step[]): Alternative {
  return alternativeOf(win, `It wins in ${win.length} ${win.length === 1 ? 'move' : 'moves'}`);
}

/**
 * A win as far as its move at `index`, or on to where a buried card comes free if that is soon after.
 * The board stands just before that move, and is played on.
 */
export function winUpTo(board: Board, win: readonly Step[], index: number, buried: CardCode): Alternative {
  const [card, place] = [named(stepCard(win[index])), whereTo(board, win[index])];
  const text = index === 0 ? `It moves ${card} ${place} in time` : `It lets ${card} go ${place} ${movesLater(index)}`;
  const isFree = (): boolean =>
    board.pile[buried] === FOUNDATION || (board.pile[buried] <= WASTE && cardOver(board, buried) === NO_CARD);
  const rest = buried === NO_CARD || isFree() ? [] : win.slice(index, index + 1 + FOLLOW_UP);
  const later = rest.findIndex((step) => (board.play(step), isFree()));
  if (later < 0) return alternativeOf(win.slice(0, index + 1), text);
  const freed = later === 0 ? `which frees ${named(buried)}` : `and frees ${named(buried)} soon after`;
  return alternativeOf(win.slice(0, index + later + 1), `${text}, ${freed}`);
}
