// Four ways to choose a route in Pas Seul: as the hints do, with more search, and with either kind of hidden card known.
import { pasSeul, viewOf, type Card, type Position } from '@patience/rules';
import { Board } from '@patience/rules/kernel';
import { seeded, shuffled, type Random } from '../../dist/coach/random.js';
import { unseenCards } from '../../dist/coach/unseen.js';
import { bitsOf, choosingRoute, stepsOf } from '../../dist/coach/value-network/choose-route.js';
import { HINT_EFFORT, type Effort } from '../../dist/coach/value-network/effort.js';
import type { GreedyPlayer } from '../../dist/coach/value-network/greedy-player.js';
import type { Route, VisibleState } from '../../dist/coach/value-network/visible-state.js';
import { solve } from '../../dist/index.js';
import { finish } from '../../dist/work.js';

export type Chooser = (player: GreedyPlayer, routes: readonly Route[], position: Position) => Route;

/** Rollouts twice as long, among more routes, through some fifty times as many shuffles. */
const HUNDREDFOLD: Effort = {
  early: { horizon: 16, margin: 0.3, work: 100 * HINT_EFFORT.early.work },
  late: { horizon: 22, margin: 0.8, work: 100 * HINT_EFFORT.late.work },
  candidates: 8,
  round: 60,
  endgame: { cards: 9, work: 100 * HINT_EFFORT.endgame.work },
};

const searching =
  (effort: Effort): Chooser =>
  (player, routes, position) =>
    finish(choosingRoute(player, routes, bitsOf(unseenCards(viewOf(position))), effort));

const faceDownIn = ({ columns, faceDown }: Position): Card[] =>
  columns.flatMap((cards, column) => cards.slice(0, faceDown[column]));

/** Scores the routes on the same samples, round by round, and after each round keeps the better half. */
function bestByHalving(
  routes: readonly Route[],
  samples: number,
  sampler: (random: Random) => (route: Route) => number,
): Route {
  const random = seeded(1);
  let field = routes.map((route) => ({ route, total: 0 }));
  for (let round = 0; round < 3 && field.length > 1; round++) {
    for (let sample = 0; sample < samples; sample++) {
      const score = sampler(random);
      for (const entry of field) entry.total += score(entry.route);
    }
    field = field.sort((one, other) => other.total - one.total).slice(0, Math.max(2, Math.ceil(field.length / 2)));
  }
  return field[0].route;
}

/** Rollouts over shuffles of the stock alone, in which each later choice also looks at the card that it would turn up. */
const knowingColumns: Chooser = (player, routes, position) => {
  const under = new Map(
    position.columns.map(bitsOf).flatMap((cards) => cards.slice(1).map((card, at) => [card, cards[at]] as const)),
  );
  const turned = ({ state, card }: Route): VisibleState => state.seeing(under.get(card) as number);
  const worthOf = (route: Route): number =>
    route.state.turning === 0
      ? player.chanceOf(route.state)
      : Math.max(0, ...player.routesFrom(turned(route)).map(({ state }) => player.chanceOf(state)));
  const ranked = (choices: readonly Route[]): Route[] =>
    choices.length < 2
      ? [...choices]
      : choices
          .map((route) => ({ route, worth: worthOf(route) }))
          .sort((one, other) => other.worth - one.worth)
          .map(({ route }) => route);
  const stock = bitsOf(position.stock).sort((one, other) => one - other);
  return bestByHalving(ranked(routes).slice(0, 6), 12, (random) => {
    const draws = shuffled(stock, random, Math.min(12, stock.length));
    return (first) => {
      let route: Route | undefined = first;
      for (let drawn = 0; route && (route.state.turning > 0 || drawn < draws.length);)
        [route] = ranked(
          player.routesFrom(route.state.turning > 0 ? turned(route) : route.state.seeing(draws[drawn++])),
        );
      return route ? player.chanceOf(route.state) : 0;
    };
  });
};

const SOLVER_SCORES = { winnable: 1, unknown: 0.4, unwinnable: 0 } as const;
/** The solver supposes that later cards will be known in time. The network's guess counts the risk that they are not. */
const NETWORK_SHARE: number = 0.5;

function bestBySolving(
  player: GreedyPlayer,
  routes: readonly Route[],
  position: Position,
  samples: number,
  complete: (random: Random) => Position,
): Route {
  const view = viewOf(position);
  const likeliest = player
    .ranked(routes)
    .slice(0, 6)
    .map(({ route }) => route);
  return bestByHalving(likeliest, samples, (random) => {
    const sample = complete(random);
    return (route) => {
      const board = new Board(pasSeul, sample);
      for (const step of stepsOf(pasSeul, view, route)) board.play(step);
      const { verdict } = solve(pasSeul, board.toPosition(), { nodes: 3000, shorten: false });
      return SOLVER_SCORES[verdict] + NETWORK_SHARE * player.chanceOf(route.state);
    };
  });
}

/** Solves each route with the true stock, under shuffles of the face-down cards. */
const knowingStock: Chooser = (player, routes, position) =>
  bestBySolving(player, routes, position, 10, (random) => {
    const hidden = shuffled(faceDownIn(position).sort(), random);
    const columns = position.columns.map((cards, column) =>
      cards.toSpliced(0, position.faceDown[column], ...hidden.splice(0, position.faceDown[column])),
    );
    return { ...position, columns };
  });

export interface Player {
  readonly choose: Chooser;
  /** Whether it knows where every card is, and so wins if the position can be won. */
  knowsAll(position: Position): boolean;
}

/** The cheapest first. */
export const PLAYERS: Readonly<Record<string, Player>> = {
  hints: { choose: searching(HINT_EFFORT), knowsAll: () => false },
  columns: { choose: knowingColumns, knowsAll: ({ stock }) => stock.length === 0 },
  stock: { choose: knowingStock, knowsAll: (position) => faceDownIn(position).length === 0 },
  search: { choose: searching(HUNDREDFOLD), knowsAll: () => false },
};
