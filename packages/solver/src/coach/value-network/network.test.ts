import { DECK, klondike, pasSeul, viewOf } from '@patience/rules';
import { Board, encodeCard, tablesOf } from '@patience/rules/kernel';
import { expect, it } from 'vitest';
import { dealt } from '../../../test/coaching.js';
import { ALL_HOME } from '../../models/builders/bitsets/foundations.js';
import { bitOf } from '../../models/builders/bitsets/card-sets.js';
import { seeded, shuffled } from '../random.js';
import { unseenCards } from '../unseen.js';
import { bitsOf, playerFor } from './choose-route.js';
import { bestInEndgame } from './endgame.js';
import { POLICIES } from './policies.js';
import { UNITS, formatWeights, parseWeights } from './network.js';
import { GreedyPlayer } from './greedy-player.js';
import { bestByRollouts } from './rollouts.js';
import { finish } from '../../work.js';

const player = new GreedyPlayer(POLICIES['pas-seul'], tablesOf(pasSeul));

/** Plays a deal at first sight until so many cards are unseen, and shows one more. */
function playedDownTo(deal, count) {
  const position = dealt(pasSeul, deal);
  const cards = shuffled(unseenCards(viewOf(position)), seeded(deal)).map((card) => bitOf(encodeCard(card)));
  const state = player.playThrough(
    player.choose(player.policy.stateOf(new Board(pasSeul, position))),
    cards.slice(count + 1),
  );
  return { routes: state ? player.routesFrom(state.seeing(cards[count])) : [], unseen: cards.slice(0, count) };
}

/** The true chance, by trying everything. */
function chanceOf({ state }, unseen) {
  const chances = unseen.map((card) => {
    const rest = unseen.filter((other) => other !== card);
    const routes = player.routesFrom(state.seeing(card));
    return routes.reduce((best, route) => (best === 1 ? 1 : Math.max(best, chanceOf(route, rest))), 0);
  });
  return unseen.length === 0 ? 1 : chances.reduce((sum, chance) => sum + chance) / unseen.length;
}

const deals = (count) => Array.from({ length: count }, (_, index) => index + 1);

it.each(Object.entries(POLICIES))(
  'the weights for %s fit the features, and are stored without loss',
  (_, { weights, features }) => {
    expect(weights).toHaveLength((features.list.size + features.phases) * UNITS);
    expect(formatWeights(parseWeights(weights))).toBe(weights);
  },
);

it.each([
  [1, 0.6],
  [3, 0.34],
])(
  'in Klondike the draw-%i network alone wins its usual share, which stale weights would not @long',
  (drawCount, share) => {
    const rules = { ...klondike, drawCount };
    const wins = deals(500).filter((deal) => {
      const board = new Board(rules, dealt(rules, deal));
      const { columns, faceDown } = board.toPosition();
      const hidden = columns.flatMap((cards, column) => cards.slice(0, faceDown[column]));
      const order = bitsOf(shuffled(DECK, seeded(deal)).filter((card) => hidden.includes(card)));
      const player = playerFor(board);
      return player.playThrough(player.choose(player.policy.stateOf(board)), order)?.heights === ALL_HOME;
    });
    expect(wins.length / 500).toBeGreaterThan(share);
  },
);

it('the network alone wins over 28% of games, which stale weights would not @long', () => {
  const wins = deals(1500).filter((deal) => playedDownTo(deal, 0).routes[0]?.state.heights === ALL_HOME);
  expect(wins.length).toBeGreaterThan(420);
});

it('the endgame is played exactly, and trials do better in it than the network alone @long', () => {
  const regrets = { network: 0, trials: 0 };
  for (const { routes, unseen } of deals(1000).map((deal) => playedDownTo(deal, 4))) {
    const inDoubt = routes.length > 1 && Math.abs(player.ranked(routes)[0].chance - 0.4) < 0.3;
    const exact = inDoubt && bestInEndgame(player, routes, unseen, 5000);
    if (!exact) continue;
    const chances = new Map(routes.map((route) => [route, chanceOf(route, unseen)]));
    const best = Math.max(...chances.values());
    expect(chances.get(exact.route)).toBeCloseTo(best);
    expect(exact.chance).toBeCloseTo(best);
    regrets.network += best - chances.get(player.ranked(routes)[0].route);
    regrets.trials += best - chances.get(finish(bestByRollouts(player, player.ranked(routes), unseen)));
  }
  expect(regrets.trials).toBeLessThan(regrets.network);
});
