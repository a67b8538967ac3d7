import type { Position, Rules } from '@patience/rules';
import { Board, DRAW, FOUNDATION, MAX_MOVES, NO_CARD, NO_STEP, REDEAL, STOCK, WASTE } from '@patience/rules/kernel';
import { check, generate, homeStep, isNext, isSafeOn, stepCard, stepOf, stepTarget } from '@patience/rules/kernel';
import type { CardCode, Step } from '@patience/rules/kernel';
import { Packing, WIDTH } from '../models/builders/generic/packing.js';
import { deadlockTest } from '../models/builders/movable-runs/deadlock.js';
import { toRelative, toStep, type RelativeMove } from '../models/builders/relative-move.js';
import type { BudgetedSearch, Progress } from '../search/budgeted-search.js';
import { TranspositionTable } from '../search/transposition-table.js';
import { extraMoves, fewestMoves } from './moves-left.js';

/** A position, as the way to it from the one before: some draws, one move of a card, and then any safe cards. */
interface Node {
  /** A node with none before it is the position after the known win's first `moves`. */
  readonly before?: Node;
  /** Where the table keeps the position before. */
  readonly from: number;
  readonly draws: number;
  readonly move: RelativeMove;
  /** How many moves lead here from the start, and a guess at how many are left. */
  readonly moves: number;
  readonly left: number;
}

const BYTES: number = 2 ** 28;
const legal: Int32Array = new Int32Array(MAX_MOVES);

const turnOf = (board: Board): Step => (board.height[STOCK] > 0 ? DRAW : REDEAL);

/** Whether a move only rearranges the columns, and frees no card to go home. */
function isIdle(board: Board, step: Step): boolean {
  const card = stepCard(step);
  const from = board.pile[card];
  if (from >= WASTE || stepTarget(step) >= WASTE) return false;
  if (board.index[card] === 0) return board.top[stepTarget(step)] === NO_CARD;
  const under = board.cards[(from << 6) + board.index[card] - 1];
  return (
    board.index[card] > board.faceDown[from] && board.tables.fits[(card << 6) | under] === 1 && !isNext(board, under)
  );
}

/**
 * A beam search for a win with fewer moves than a known one, draws included. Of the positions that are equally many
 * moves from the start, it goes on from those that seem nearest to a win. It also goes on from each position of the
 * known win, in case all the others are lost.
 */
class BeamSearch {
  private nodes: number = 0;
  private readonly board: Board;
  private readonly packing: Packing;
  private readonly table: TranspositionTable = new TranspositionTable();
  /** The positions that wait their turn, by how many moves lead to them. */
  private readonly layers: Node[][];
  private best: Node;

  /** @param placeable The only cards that may go from the waste to a column, if not all may. */
  constructor(
    rules: Rules,
    private readonly start: Position,
    private readonly known: readonly Step[],
    private readonly placeable?: ReadonlySet<CardCode>,
  ) {
    this.board = new Board(rules, start);
    this.packing = new Packing(this.board);
    this.table.reset({ state: this.packing.words, keyWidth: WIDTH }, BYTES);
    this.layers = known.map((_, moves) => [{ from: 0, draws: 0, move: 0, moves, left: 0 }]);
    this.best = { from: 0, draws: 0, move: 0, moves: known.length, left: 0 };
  }

  /** Searches about `width` positions for each move of the win, and yields how many after each. */
  *run(width: number): Generator<number, void> {
    const { packing, table } = this;
    const isLost = deadlockTest(this.board);
    for (let moves = 0; moves < this.best.moves; moves++) {
      this.nodes = 0;
      for (const node of this.layers[moves].sort((one, other) => one.left - other.left)) {
        if (this.nodes >= width) break;
        if (node.before) {
          for (let word = 0; word < WIDTH; word++) packing.words[word] = table.nodes[node.from * table.stride + word];
          packing.unpack();
        }
        this.arriveAt(node);
        const at = table.add(packing.pack());
        if (at > 0 && !isLost()) this.expand(node, at);
      }
      this.layers[moves] = [];
      yield this.nodes;
    }
  }

  /** The shortest win so far. */
  win(): Step[] {
    const steps: Step[] = [];
    const follow = (node: Node): void => {
      if (node.before) follow(node.before);
      this.arriveAt(node, steps);
    };
    follow(this.best);
    return steps;
  }

  /** Plays the moves that lead to a node from the one before it, or else from the start, and adds them to `steps`. */
  private arriveAt({ before, draws, move, moves }: Node, steps?: Step[]): void {
    const { board } = this;
    const play = (step: Step): void => void (steps?.push(step), board.play(step));
    if (!before) {
      board.load(this.start);
      return this.known.slice(0, moves).forEach(play);
    }
    for (let draw = 0; draw < draws; draw++) play(turnOf(board));
    play(toStep(board, move));
    for (let safe; (safe = homeStep(board, isSafeOn)) !== NO_STEP;) play(safe);
  }

  private expand(node: Node, at: number): void {
    const { board } = this;
    // The first empty column stands for them all.
    const space = board.top.indexOf(NO_CARD);
    for (let index = 0, end = generate(board, legal); index < end; index++) {
      const [card, to] = [stepCard(legal[index]), stepTarget(legal[index])];
      if (card === NO_CARD || board.pile[card] === WASTE || isIdle(board, legal[index])) continue;
      if (to >= WASTE || board.top[to] !== NO_CARD || to === space) this.offer(node, at, 0, legal[index]);
    }
    // A draw can wait for the play of the card that it leads to. This goes once round the talon.
    const [waste, redeals] = [board.height[WASTE], board.redeals];
    for (let draws = 0; ; draws++) {
      const card = board.top[WASTE];
      if (isNext(board, card)) this.offer(node, at, draws, stepOf(card, FOUNDATION));
      for (let to = 0; card !== NO_CARD && this.placeable?.has(card) !== false && to < board.columns; to++) {
        if (board.tables.fits[(card << 6) | board.top[to]] && (board.top[to] !== NO_CARD || to === space))
          this.offer(node, at, draws, stepOf(card, to));
      }
      if (check(board, turnOf(board))) return;
      board.play(turnOf(board));
      if (board.redeals > redeals + 1 || (board.redeals > redeals && board.height[WASTE] === waste)) return;
    }
  }

  private offer(before: Node, from: number, draws: number, step: Step): void {
    const { board } = this;
    const move = toRelative(board, step);
    const mark = board.play(step);
    let moves = before.moves + draws + 1;
    for (let safe; (safe = homeStep(board, isSafeOn)) !== NO_STEP; moves++) board.play(safe);
    const fewest = fewestMoves(board);
    this.nodes++;
    if (moves + fewest < this.best.moves) {
      const node = { before, from, draws, move, moves, left: fewest + extraMoves(board) };
      if (board.won) this.best = node;
      else this.layers[moves].push(node);
    }
    board.takeBack(mark);
  }
}

/** The widest beam takes about a third of a second over a whole game of Klondike. */
const MAX_WIDTH: number = 2000;
/** A win has about 100 moves, so this lets the beams spend about a tenth as many nodes again as the solver may. */
const NODES_PER_WIDTH: number = 1200;

/** Looks for a shorter win in a game with a stock. It looks less hard if the solver's budget of `nodes` is small. */
export function* shorteningByBeam(
  search: BudgetedSearch,
  rules: Rules,
  start: Position,
  win: readonly Step[],
  nodes: number = Infinity,
): Generator<Progress, Step[]> {
  const width = Math.min(MAX_WIDTH, nodes / NODES_PER_WIDTH);
  // In a hard deal, a beam fills with quick lines that are lost because a card from the waste took another's place.
  // So a first, narrow beam places only the cards that the known win does.
  const placed = new Set(win.filter((step) => stepTarget(step) < WASTE).map(stepCard));
  const careful = new BeamSearch(rules, start, win, placed);
  yield* search.follow(careful.run(width / 4));
  const free = new BeamSearch(rules, start, careful.win());
  yield* search.follow(free.run(width));
  return free.win();
}
