// Plays games by hints, and sets the chances given along the way beside how each game ended.
import { dealPosition, viewOf, type Position, type Rules } from '@patience/rules';
import { Board, DRAW, STOCK, stepCard, type Step } from '@patience/rules/kernel';
import { Planner } from '@patience/solver/internal/coach/hints/plan';
import type { Calibration, Stage } from '@patience/solver/internal/coach/odds/calibration';
import { alternativesTo } from '@patience/solver/internal/coach/odds/candidates';
import { Estimator, stateAwaitingCard } from '@patience/solver/internal/coach/odds/estimator';
import { estimatingMoves } from '@patience/solver/internal/coach/odds/options';
import { seeded } from '@patience/solver/internal/coach/random';
import { boardBehind, unseenCards, unseenCount } from '@patience/solver/internal/coach/unseen';
import { bitsOf, playerFor } from '@patience/solver/internal/coach/value-network/choose-route';
import { solve } from '@patience/solver';
import { bitOf } from '@patience/solver/internal/models/builders/bitsets/card-sets';
import { finish } from '@patience/solver/internal/work';

export interface Sample extends Stage {
  readonly deal: number;
  /** Whether the move was the hint's. */
  readonly best: boolean;
  readonly chance: number;
  readonly won: boolean;
  /** The luck of every later card. Its mean is exactly 0, so `won - luck` has the mean of `won`, with far less noise. */
  readonly luck: number;
}

/** Where a plan was made, and the luck of the card that it led to. */
interface Turn {
  readonly position: Position;
  readonly hinted: Step;
  readonly luck: number;
}

/** The share of a game's plans at which chances are taken, and the share of the other moves there that are played out. */
const SAMPLED: number = 0.15;
const BRANCHED: number = 0.25;

/** Plays a move. Returns how much better the network likes the card that it shows than the mean of the unseen cards. */
function playForLuck(board: Board, step: Step): number {
  const player = playerFor(board);
  const state = player && stateAwaitingCard(player, board, step);
  let luck = 0;
  if (player && state) {
    const position = board.toPosition();
    const inStock = player.policy.knowsStock ? position.stock : [];
    const unseen = bitsOf(unseenCards(viewOf(position)).filter((card) => !inStock.includes(card)));
    const moved = stepCard(step);
    const under = step === DRAW ? board.top[STOCK] : board.cards[(board.pile[moved] << 6) + board.index[moved] - 1];
    const worths = unseen.map((card) => player.ranked(player.routesFrom(state.seeing(card)))[0]?.chance ?? 0);
    luck = worths[unseen.indexOf(bitOf(under))] - worths.reduce((sum, worth) => sum + worth) / worths.length;
  }
  board.play(step);
  return luck;
}

/** Follows hints until every card is seen. From there they play the solver's win, if there is one. */
function playOut(board: Board): { turns: Turn[]; won: boolean } {
  const turns: Turn[] = [];
  for (let unseen; (unseen = unseenCount(board)) > 0;) {
    const position = board.toPosition();
    const plan = finish(new Planner(board.rules).planning(viewOf(position)));
    if (typeof plan === 'string') return { turns, won: false };
    let luck = 0;
    for (let at = 0; at < plan.length && unseenCount(board) === unseen; at++) luck += playForLuck(board, plan[at]);
    turns.push({ position, hinted: plan[0], luck });
  }
  return { turns, won: solve(board.rules, board.toPosition(), { shorten: false }).verdict === 'winnable' };
}

const luckIn = (turns: readonly Turn[]): number => turns.reduce((sum, { luck }) => sum + luck, 0);

export function samplesOf(rules: Rules, deal: number, calibration?: Calibration): Sample[] {
  const board = new Board(rules, dealPosition(rules, deal));
  board.settle();
  const { turns, won } = playOut(board);
  const random = seeded(deal);
  const samples: Sample[] = [];
  const others: { position: Position; step: Step; sample: Omit<Sample, 'won' | 'luck'> }[] = [];
  for (const [at, { position, hinted }] of turns.entries()) {
    if (random() > SAMPLED) continue;
    const view = viewOf(position);
    const estimator = Estimator.of(rules, view, calibration);
    if (!estimator) throw new Error('these rules have no odds');
    const steps = [hinted, ...alternativesTo(hinted, boardBehind(rules, view))];
    const chances = finish(estimatingMoves(estimator, view, steps));
    const [first, ...rest] = chances.map((chance, place) => ({ ...estimator.stage, deal, best: place === 0, chance }));
    samples.push({ ...first, won, luck: luckIn(turns.slice(at)) });
    others.push(...rest.map((sample, place) => ({ position, step: steps[place + 1], sample })));
  }
  // Taking a fixed number from each game would favour the positions of short games, which are mostly lost.
  for (const { position, step, sample } of others.filter(() => random() < BRANCHED)) {
    const branch = new Board(rules, position);
    const luck = playForLuck(branch, step);
    const rest = playOut(branch);
    samples.push({ ...sample, won: rest.won, luck: luck + luckIn(rest.turns) });
  }
  return samples;
}
