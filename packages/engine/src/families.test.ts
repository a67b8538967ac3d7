import { GAMES, defineFamily, isBuilder, legalMoves, spider, withHouseRules } from '@patience/rules';
import { expect, test } from 'vitest';
import acesUp from '../../../examples/games/aces-up.js';
import { eventsOf, foldEvent, newGame, perform, startGame } from './index.js';

const replay = (events, games) => events.reduce((game, event) => foldEvent(game, event, games), undefined);

test.each([...GAMES.filter((rules) => !isBuilder(rules)), defineFamily(acesUp)])(
  '$name is played on a machine, undone, and rebuilt from its log',
  (rules) => {
    const actor = startGame(rules, { deal: 3, autoplay: true });
    const game = () => actor.getSnapshot().context.game;
    const start = structuredClone(game().point.position);
    for (let turn = 0; turn < 150 && actor.getSnapshot().matches('playing'); turn++) {
      const legal = legalMoves(rules, game().point.position);
      actor.send({ type: 'move', move: legal[turn % legal.length] });
      expect(game().point.depth).toBe(turn + 1);
    }
    const events = JSON.parse(JSON.stringify(eventsOf(game())));
    expect(events[0].version).toBe(3);
    expect(replay(events, [rules]).point.position).toEqual(game().point.position);
    expect(() => replay(events, [])).toThrow(`there is no game "${rules.name}"`);
    actor.send({ type: 'restart' });
    expect(actor.getSnapshot().value).toBe('playing');
    expect(game().point.position).toEqual(start);
  },
);

test('a run that leaves by itself is an event of its own, and the last one wins', () => {
  const run = [...'KQJT98765432A'].map((rank) => `${rank}S`);
  const piles = { f: Array(7).fill(run).flat(), 1: run.slice(0, 12), 2: ['AS'] };
  const actor = startGame(spider, { deal: { piles, faceDown: {}, counters: {} } });
  const events = [];
  actor.on('appended', ({ event }) => events.push(event));
  actor.send({ type: 'move', move: 'AS-1' });
  expect(events).toEqual([
    { type: 'move', move: '2:AS-1' },
    { type: 'forced', card: 'KS' },
  ]);
  expect(actor.getSnapshot().value).toBe('won');
});

test('a log keeps its house rules, and refuses cards that are not those of its deal', () => {
  const [deal] = eventsOf(newGame(withHouseRules(spider, 'suits=2'), 1));
  expect(foldEvent(undefined, deal, GAMES).rules.houseRules).toEqual({ suits: '2' });
  expect(() => foldEvent(undefined, { ...deal, deal: 2 }, GAMES)).toThrow('the cards are not those of deal 2');
});

test.each([
  [
    'throws',
    { moves: (rules, position) => acesUp.moves(rules, position.piles.stock.length < 44 ? {} : position) },
    /moves threw/,
  ],
  [
    'forces steps without end',
    {
      forced(rules, { piles }) {
        const [from, to] = piles[1].length > 2 ? ['1', '2'] : ['2', '1'];
        return piles.stock.length < 44 ? { type: 'move', from, to, count: 1 } : undefined;
      },
    },
    /forced 1000 steps in a row/,
  ],
])('a family that %s has that move refused, and the game goes on', (_, changes, message) => {
  // In this deal, neither of the first two rows has a card to discard.
  const actor = startGame(defineFamily({ ...acesUp, ...changes }), { deal: 57 });
  const refusals = [];
  actor.on('refused', ({ refusal }) => refusals.push(refusal));
  actor.send({ type: 'move', move: 'draw' });
  actor.send({ type: 'move', move: 'draw' });
  expect(refusals).toEqual([{ code: 'broken-rules', message: expect.stringMatching(message) }]);
  const { game } = actor.getSnapshot().context;
  expect([actor.getSnapshot().value, game.point.depth]).toEqual(['playing', 1]);
  expect(perform(game, { type: 'undo' }).point.depth).toBe(0);
});
