// What each network learns from: a game, and how to play it from one unseen card to the next.
import { yukon, type Rules } from '@patience/rules';
import { encodeCard, tablesOf, type Board } from '@patience/rules/kernel';
import { solve } from '@patience/solver';
import { unseenCount } from '@patience/solver/internal/coach/unseen';
import { FEATURES } from '@patience/solver/internal/coach/value-network/any-cards/features';
import { Routes, type Route } from '@patience/solver/internal/coach/value-network/any-cards/routes';
import { GreedyPlayer } from '@patience/solver/internal/coach/value-network/greedy-player';
import type { FeatureSet, Network } from '@patience/solver/internal/coach/value-network/network';
import { OnePassState } from '@patience/solver/internal/coach/value-network/one-pass/state';
import { POLICIES } from '@patience/solver/internal/coach/value-network/policies';
import { TRAININGS } from '@patience/solver/internal/coach/value-network/trainings';
import type { VisibleState } from '@patience/solver/internal/coach/value-network/visible-state';
import { bitOf } from '@patience/solver/internal/models/builders/bitsets/card-sets';
import { VerifiedLine } from '@patience/solver/internal/models/builders/verified-line';

/** A state that is about to see a card, and the network's chance of winning from it. */
export interface Choice<State> {
  readonly state: State;
  readonly chance: number;
}

/** One deal in play. */
interface Playing<State> {
  readonly first: Choice<State>[];
  /** How many cards are unseen at the start. */
  readonly cards: number;
  /** The choices after one has been taken, and has shown the card with this index. */
  next(taken: State, card: number): Choice<State>[];
}

export interface Course<State> {
  readonly rules: Rules;
  readonly features: FeatureSet<State>;
  /** Where the weights go, under `coach/value-network`. */
  readonly file: string;
  /** How much a state appeals to the simple player that the network first learns from. */
  eagerness(state: State): number;
  /** Makes the function that starts each deal. */
  playerWith(network: Network<State>): (board: Board) => Playing<State>;
}

export function policyCourse(name: keyof typeof POLICIES): Course<VisibleState> {
  const policy = POLICIES[name];
  const rules = TRAININGS[name].trainedOn;
  return {
    rules,
    features: policy.features,
    file: policy.file,
    eagerness: (state) => state.turning - (state instanceof OnePassState ? (state.waste?.height ?? 0) : 0),
    playerWith(network) {
      const player = new GreedyPlayer(policy, tablesOf(rules), network);
      const choicesFrom = (start: VisibleState): Choice<VisibleState>[] =>
        player.routesFrom(start).map(({ state }) => ({ state, chance: player.chanceOf(state) }));
      return (board) => {
        const { stock, columns, faceDown } = board.toPosition();
        // The unseen cards are equally likely to be anywhere, so they can come to light in any one order.
        const unseen = [
          ...(policy.knowsStock ? [] : stock),
          ...columns.flatMap((cards, column) => cards.slice(0, faceDown[column])),
        ];
        return {
          first: choicesFrom(policy.stateOf(board)),
          cards: unseen.length,
          next: (taken, card) => choicesFrom(taken.seeing(bitOf(encodeCard(unseen[card])))),
        };
      };
    },
  };
}

/** Training looks among fewer positions than a hint does, so as to play more games. */
const POSITIONS: number = 40;
const ENDGAME_NODES: number = 5000;

export const YUKON: Course<Route> = {
  rules: yukon,
  features: FEATURES,
  file: 'any-cards/weights.ts',
  eagerness: ({ choices }) => -choices.length,
  playerWith: (network) => (board) => {
    const choices = (): Choice<Route>[] =>
      new Routes(board).within(POSITIONS).map((state) => ({ state, chance: network.chance(state) }));
    return {
      first: choices(),
      cards: unseenCount(board),
      next(taken) {
        taken.from.play(taken, new VerifiedLine(board));
        if (unseenCount(board) > 0) return choices();
        const { verdict } = solve(board.rules, board.toPosition(), { nodes: ENDGAME_NODES, shorten: false });
        return [{ state: taken, chance: Number(verdict === 'winnable') }];
      },
    };
  },
};
