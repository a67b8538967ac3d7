import { viewOf, type Rules, type View } from '@patience/rules';
import { DRAW, FOUNDATION, stepCard, stepTarget, type Step, type Board } from '@patience/rules/kernel';
import { NO_BIT, bitOf, type CardBit } from '../../models/builders/bitsets/card-sets.js';
import type { Work } from '../../work.js';
import { Planner } from '../hints/plan.js';
import { seeded, shuffled } from '../random.js';
import { peek } from '../steps.js';
import { boardBehind, guessesAt, unseenCards, unseenCount, unseenInStock } from '../unseen.js';
import { bitsOf, playerFor } from '../value-network/choose-route.js';
import { bestInEndgame } from '../value-network/endgame.js';
import type { GreedyPlayer } from '../value-network/greedy-player.js';
import type { VisibleState } from '../value-network/visible-state.js';
import { calibrated, calibrationFor, rounded, unsure, type Calibration, type Stage } from './calibration.js';

/** Routes are played on if they are among the network's first few, and not far behind its favourite. */
const ROUTES: number = 3;
const MARGIN: number = 0.1;
/** Each unseen card comes first equally often, in at least this many rollouts. */
const ROLLOUTS: number = 16;
/** How many cards a rollout looks ahead. Where the stock is known, each costs ten times as much. */
const HORIZON: number = 6;
const KNOWN_STOCK_HORIZON: number = 2;
/** How many orders of the stock stand for all of them, until it has been seen. */
const STOCK_ORDERS: number = 48;
/** The most unseen cards with which to work out every order, and the budget for that in routes weighed. */
const ENDGAME_CARDS: number = 5;
const ENDGAME_WORK: number = 1000;

/** Whether a move shows a card, whatever that card may be. */
export function showsCard(board: Board, step: Step): boolean {
  return peek(board, step, unseenCount) < unseenCount(board);
}

/**
 * If a move shows a card, returns the state just before the player sees it. A draw shows no card to a network that
 * already knows the stock.
 */
export function stateAwaitingCard({ policy }: GreedyPlayer, board: Board, step: Step): VisibleState | undefined {
  if (step === DRAW) return policy.knowsStock ? undefined : policy.stateOf(board);
  if (!showsCard(board, step)) return undefined;
  return policy.stateOf(board).moving(bitOf(stepCard(step)), stepTarget(step) === FOUNDATION);
}

/**
 * Estimates the chance that hints win, for views in which the same cards are unseen. All of them are played through
 * the same shuffles, so two moves differ by their merits and hardly by noise, and equivalent moves not at all.
 */
export class Estimator {
  readonly stage: Stage;
  private readonly calibration: Calibration;
  private readonly unseen: readonly CardBit[];
  /** The chances worked out so far, by the hash of the state that is about to see a card. */
  private readonly known: Map<number, number> = new Map();

  private constructor(
    private readonly rules: Rules,
    private readonly player: GreedyPlayer,
    view: View,
  ) {
    const board = boardBehind(rules, view);
    const toLookThrough = player.policy.knowsStock ? unseenInStock(board) : 0;
    this.calibration = calibrationFor(rules);
    this.unseen = bitsOf(unseenCards(view));
    this.stage = { unseen: this.unseen.length - toLookThrough, firstPass: toLookThrough > 0 };
  }

  /** Makes an estimator if a card is unseen and a network knows the game. Without `hasOdds` it can only compare moves. */
  static of(rules: Rules, view: View): Estimator | undefined {
    const board = boardBehind(rules, view);
    const player = unseenCount(board) > 0 ? playerFor(board) : undefined;
    return player && new Estimator(rules, player, view);
  }

  /** The chance from a view, or after a move in it but before any card that the move shows. */
  *estimating(view: View, step?: Step): Work<number> {
    if (this.stage.firstPass) return rounded(yield* this.overStockOrders(view, step));
    const board = boardBehind(this.rules, view);
    const ends = this.endsFrom(board, step);
    if (ends.length === 0 && this.missesRoutes) return rounded(yield* this.withoutRoute(board));
    let best = 0;
    for (const { state, chance } of ends.slice(0, ROUTES)) {
      if (chance < ends[0].chance - MARGIN) break;
      const key = state.hash();
      const worth = this.known.get(key) ?? (yield* this.playingOn(state));
      this.known.set(key, worth);
      best = Math.max(best, worth);
    }
    return rounded(best);
  }

  /** Whether the routes leave out some legal lines of play. If so, having no route does not prove a loss. */
  private get missesRoutes(): boolean {
    return this.player.policy.knowsStock || this.rules.worryBack;
  }

  /** Where the network has no route, hints fall back on a short search of the legal moves. So do the odds. */
  private *withoutRoute(board: Board): Work<number> {
    const plan = yield* new Planner(this.rules).planning(viewOf(board.toPosition()));
    if (plan === 'lost') return 0;
    if (plan === 'stuck') return unsure(0);
    for (const step of plan.slice(0, -1)) board.play(step);
    const state = stateAwaitingCard(this.player, board, plan[plan.length - 1]);
    return state ? yield* this.playingOn(state) : unsure(0);
  }

  /**
   * The states in which the player could next see a card, with the network's guess for each, its favourite first.
   * A move that shows no card is left played on the board.
   */
  private endsFrom(board: Board, step?: Step): { state: VisibleState; chance: number }[] {
    const { player } = this;
    const state = step === undefined ? undefined : stateAwaitingCard(player, board, step);
    if (state) return [{ state, chance: player.chanceOf(state) }];
    if (step !== undefined) board.play(step);
    return player
      .choicesFrom(player.policy.stateOf(board))
      .map(({ route, chance }) => ({ state: route.state, chance }));
  }

  /** Looking through the stock is free, so this is the mean of the chances that the player would then have. */
  private *overStockOrders(view: View, step?: Step): Work<number> {
    let total = 0;
    for (const board of guessesAt(this.rules, view, STOCK_ORDERS, 1)) {
      total += this.endsFrom(board, step)[0]?.chance ?? 0;
      yield;
    }
    return calibrated(this.calibration, total / STOCK_ORDERS, this.stage);
  }

  private *playingOn(state: VisibleState): Work<number> {
    const { player, unseen } = this;
    const route = { state, card: NO_BIT, home: false, before: null };
    const exact = unseen.length <= ENDGAME_CARDS && bestInEndgame(player, [route], unseen, ENDGAME_WORK);
    if (exact) return this.missesRoutes ? Math.max(exact.chance, unsure(0)) : exact.chance;
    const horizon = Math.min(unseen.length, player.policy.knowsStock ? KNOWN_STOCK_HORIZON : HORIZON);
    const turns = Math.ceil(ROLLOUTS / unseen.length);
    const random = seeded(unseen.length);
    let total = 0;
    for (const first of unseen) {
      const near = player.choose(state.seeing(first));
      const others = unseen.filter((card) => card !== first);
      // Two guesses are averaged. The one after a single card has no sampling noise, because every card is tried. The
      // one at the end of the rollouts is noisier, but leans less on the network's errors.
      total += player.chanceOf(near);
      for (let turn = 0; turn < turns; turn++) {
        total += player.chanceOf(player.playThrough(near, shuffled(others, random, horizon - 1))) / turns;
      }
      yield;
    }
    return calibrated(this.calibration, total / (2 * unseen.length), this.stage);
  }
}
