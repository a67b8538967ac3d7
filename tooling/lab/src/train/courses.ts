// What each network learns from: a game, and how to play it from one unseen card to the next.
import { klondike, pasSeul, unseenIn, yukon, type Rules } from '@patience/rules';
import type { Board } from '@patience/rules/kernel';
import { solve } from '@patience/solver';
import { unseenCount } from '@patience/solver/internal/coach/unseen';
import { FEATURES } from '@patience/solver/internal/coach/value-network/any-cards/features';
import { Routes, type Route } from '@patience/solver/internal/coach/value-network/any-cards/routes';
import { bitsOf } from '@patience/solver/internal/coach/value-network/choose-route';
import { GreedyPlayer } from '@patience/solver/internal/coach/value-network/greedy-player';
import type { FeatureSet, Network } from '@patience/solver/internal/coach/value-network/network';
import { OnePassState } from '@patience/solver/internal/coach/value-network/one-pass/state';
import { POLICIES, type Policy } from '@patience/solver/internal/coach/value-network/policies';
import type { VisibleState } from '@patience/solver/internal/coach/value-network/visible-state';
import { VerifiedLine } from '@patience/solver/internal/models/builders/verified-line';

/** A state that is about to see a card, and the network's chance of winning from it. */
export interface Choice<State = unknown> {
  readonly state: State;
  readonly chance: number;
}

export interface Course<State> {
  readonly rules: Rules;
  readonly features: FeatureSet<State>;
  /** How much a state appeals to the simple player that the network first learns from. */
  eagerness(state: State): number;
  /** Yields the choices before each unseen card, and is sent the state that was taken. Returns those that follow the last. */
  playing(board: Board, network: Network<State>): Generator<Choice<State>[], Choice<State>[], State>;
}

function courseFor(policy: Policy, rules: Rules): Course<VisibleState> {
  return {
    rules,
    features: policy.features,
    eagerness: (state) => state.turning - (state instanceof OnePassState ? (state.waste?.height ?? 0) : 0),
    *playing(board, network) {
      const player = new GreedyPlayer(policy, board.tables, network);
      const choicesFrom = (start: VisibleState): Choice<VisibleState>[] =>
        player.routesFrom(start).map(({ state }) => ({ state, chance: player.chanceOf(state) }));
      const position = board.toPosition();
      // The unseen cards are equally likely to be anywhere, so they can come to light in any one order.
      const unseen = [...(policy.knowsStock ? [] : position.stock), ...unseenIn({ ...position, stock: [] })];
      let state = policy.stateOf(board);
      for (const card of bitsOf(unseen)) state = (yield choicesFrom(state)).seeing(card);
      return choicesFrom(state);
    },
  };
}

/** Training looks among fewer positions than a hint does, so as to play more games. */
const POSITIONS: number = 40;
const ENDGAME_NODES: number = 5000;

const YUKON: Course<Route> = {
  rules: yukon,
  features: FEATURES,
  eagerness: ({ choices }) => -choices.length,
  *playing(board, network) {
    for (;;) {
      const taken = yield new Routes(board)
        .within(POSITIONS)
        .map((state) => ({ state, chance: network.chance(state) }));
      taken.from.play(taken, new VerifiedLine(board));
      if (unseenCount(board) > 0) continue;
      const { verdict } = solve(yukon, board.toPosition(), { nodes: ENDGAME_NODES, shorten: false });
      return [{ state: taken, chance: Number(verdict === 'winnable') }];
    }
  },
};

/** By the names of their weights' files. */
export const COURSES: Readonly<Record<string, Course<unknown>>> = {
  'pas-seul': courseFor(POLICIES['pas-seul'], pasSeul),
  'draw-1': courseFor(POLICIES['draw-1'], klondike),
  'draw-3': courseFor(POLICIES['draw-3'], { ...klondike, drawCount: 3 }),
  yukon: YUKON,
};
