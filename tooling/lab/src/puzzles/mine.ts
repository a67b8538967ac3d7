// Finds puzzles where a hasty player goes wrong.
import { SUITS, dealPosition, rankOf, suitOf, type Position, type Rules } from '@patience/rules';
import { Board, DRAW, NO_STEP, REDEAL, STOCK, homeStep, isSafeOn } from '@patience/rules/kernel';
import { evaluate } from '@patience/solver/internal/coach/evaluate';
import { legalSteps } from '@patience/solver/internal/coach/steps';
import { withCardsShown } from '@patience/solver/internal/coach/puzzles/puzzle';
import { seeded, shuffled, type Random } from '@patience/solver/internal/coach/random';
import { positionsAlong } from '@patience/solver/internal/coach/positions-along';
import { layoutOf } from '@patience/solver/internal/models/builders/generic/packing';
import { puzzleAt, quickVerdict, type Found } from './conditions.js';

const GAMES_A_DEAL: number = 8;
const LONGEST_GAME: number = 200;
const NOISE: number = 4;
const LONGEST_WASTE: number = 20;
const LONGEST_STOCK: number = 14;

/**
 * A deal without its low cards, as if they had all come from the stock and gone home. Whole deals will not do where
 * there is a stock: by the time that no card is unseen, nearly every move keeps a win.
 */
function endgameOf(rules: Rules, deal: number, random: Random): Position {
  const { columns, stock } = dealPosition(rules, deal);
  const foundations = { C: 1, D: 1, H: 1, S: 1 };
  const talon = Math.floor((rules.redeals === 0 ? LONGEST_WASTE : LONGEST_STOCK) * random());
  for (let home = SUITS.length; home < stock.length - talon; home++) {
    // The lower of two suits, so that the foundations stay roughly level.
    const [one, other] = shuffled(SUITS, random, 2);
    foundations[foundations[one] <= foundations[other] ? one : other]++;
  }
  const cards = [...columns.flat(), ...stock].filter((card) => rankOf(card) > foundations[suitOf(card)]);
  const dealt = { columns: rules.columns.map((height) => cards.splice(0, height)), faceDown: rules.faceDown };
  // A stock that is turned only once would be unseen, so its cards lie in the waste.
  return {
    ...dealt,
    foundations,
    ...(rules.redeals === 0 ? { stock: [], waste: cards } : { stock: cards, waste: [] }),
  };
}

/** A winnable position to start from, with every card shown. */
function startOf(rules: Rules, deal: number, random: Random): Position | undefined {
  const start = withCardsShown(rules, rules.stock ? endgameOf(rules, deal, random) : dealPosition(rules, deal));
  return quickVerdict(rules, start) === 'winnable' ? positionsAlong(rules, start, [])[0] : undefined;
}

/** The positions of a game by a player who makes the best-looking move, with some noise, and repeats no position. */
function hastyGame(rules: Rules, start: Position, random: Random): Position[] {
  const board = new Board(rules, start);
  const [positions, seen] = [[start], new Set([layoutOf(board)])];
  while (positions.length < LONGEST_GAME && !board.won) {
    let best = { step: homeStep(board, isSafeOn), worth: -Infinity };
    for (const step of best.step === NO_STEP ? legalSteps(board) : []) {
      const mark = board.play(step);
      const worth = evaluate(board) + NOISE * random();
      if (worth > best.worth && !seen.has(layoutOf(board))) best = { step, worth };
      board.takeBack(mark);
    }
    if (best.step === NO_STEP) break;
    board.play(best.step);
    seen.add(layoutOf(board));
    positions.push(withCardsShown(rules, board.toPosition()));
  }
  return positions;
}

/** By bisection, the index of the last position that is quickly proved winnable. The first is taken to be. */
function lastWinnable(rules: Rules, positions: readonly Position[]): number {
  let [won, lost] = [0, positions.length];
  for (let at = lost - 1; lost - won > 1; at = (won + lost) >> 1) {
    if (quickVerdict(rules, positions[at]) === 'winnable') won = at;
    else lost = at;
  }
  return won;
}

/** A position, and those that going once through an endless stock leads to. */
function* throughStock(rules: Rules, position: Position): Generator<Position> {
  yield position;
  if (rules.redeals !== 'unlimited') return;
  const board = new Board(rules, position);
  for (let left = position.stock.length + position.waste.length; left > 0; left--) {
    board.play(board.height[STOCK] > 0 ? DRAW : REDEAL);
    yield withCardsShown(rules, board.toPosition());
  }
}

/** The first puzzle that a few games of one deal come to. Each game goes on from just before the last one was lost. */
export function mineDeal(rules: Rules, deal: number): Found | undefined {
  const random = seeded(deal);
  let start = startOf(rules, deal, random);
  for (let game = 0; start && game < GAMES_A_DEAL; game++) {
    const positions = hastyGame(rules, start, random);
    const last = lastWinnable(rules, positions);
    if (last === positions.length - 1) continue;
    for (const position of throughStock(rules, positions[last])) {
      const puzzle = puzzleAt(rules, position);
      if (puzzle) return puzzle;
    }
    start = positions[Math.max(0, last - Math.floor(4 * random()))];
  }
  return undefined;
}
