import { DECK, layOut } from '@patience/rules';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createActor, transition } from 'xstate';
import { createGameMachine, defineGame, eventsOf, foldEvent, legalMoves, lineOf, newGame, pasSeul } from './index.js';
import { perform, somerset, startGame, statusOf, whyNot } from './index.js';

const gameOf = (actor) => actor.getSnapshot().context.game;
const line = (actor) =>
  lineOf(gameOf(actor))
    .slice(1)
    .map((point) => point.move);
const play = (actor, moves) => moves.split(' ').forEach((move) => actor.send({ type: 'move', move }));

/** Each suit in a column of its own, ace on top, with an empty column beside them. */
const tidy = defineGame({ name: 'tidy', columns: [13, 13, 13, 13, 0], lift: 'single-cards', worryBack: true });
const sorted = {
  columns: [...[...'CDHS'].map((suit) => DECK.filter((card) => card[1] === suit).reverse()), []],
  stock: [],
};

describe('forced steps', () => {
  test('are made at the deal', () => {
    expect(eventsOf(gameOf(startGame(pasSeul, { deal: 1 })), 1)).toEqual([
      { type: 'ace', card: 'AD' },
      { type: 'turn-up', card: '7C' },
    ]);
  });

  test('are emitted one by one, after the move, and undone with it', () => {
    const actor = startGame(pasSeul, { deal: 1 });
    play(actor, 'draw draw draw');
    const before = gameOf(actor).point;
    const emitted = [];
    actor.on('appended', ({ event, game }) => emitted.push([event, game.point.position.foundations.S]));
    actor.send({ type: 'move', move: 'draw', at: 1200 });
    actor.send({ type: 'undo' });
    expect(emitted).toEqual([
      [{ type: 'move', move: 'draw', at: 1200 }, 0],
      [{ type: 'ace', card: 'AS' }, 1],
      [{ type: 'jump', to: before.id }, 0],
    ]);
    expect(gameOf(actor).point).toBe(before);
  });
});

describe('the end of a game', () => {
  test('is a loss when no move is left, which undo takes back', () => {
    const actor = startGame(somerset, { deal: 1 });
    play(actor, '3D-5');
    expect(actor.getSnapshot().value).toBe('lost');
    expect(whyNot(gameOf(actor), { type: 'move', move: 'JD-2' }).message).toBe('the game is over: no move is left');
    actor.send({ type: 'undo' });
    expect(actor.getSnapshot().value).toBe('playing');
  });

  test('by the automatic finish is a win at once, and one step for undo and redo', () => {
    const actor = startGame(tidy, { deal: sorted });
    actor.send({ type: 'finish' });
    expect(actor.getSnapshot().value).toBe('won');
    expect(actor.getSnapshot().can({ type: 'move', move: 'KH-1' })).toBe(false);
    expect(whyNot(gameOf(actor), { type: 'move', move: 'KH-1' }).code).toBe('game-over');
    actor.send({ type: 'undo' });
    expect(line(actor)).toEqual([]);
    actor.send({ type: 'redo' });
    expect(actor.getSnapshot().value).toBe('won');
  });

  test('by resigning is for good', () => {
    const actor = startGame(pasSeul, { deal: 1 });
    play(actor, 'draw');
    actor.send({ type: 'resign' });
    for (const event of [{ type: 'undo' }, { type: 'move', move: 'draw' }, { type: 'resign' }]) {
      expect(actor.getSnapshot().can(event)).toBe(false);
      expect(whyNot(gameOf(actor), event).code).toBe('game-over');
    }
    expect(startGame(pasSeul, { game: gameOf(actor) }).getSnapshot().value).toBe('resigned');
  });
});

describe('undo and redo', () => {
  test('append events, and a new move keeps the undone line in the log', () => {
    const actor = startGame(pasSeul, { deal: 1 });
    play(actor, 'draw 2S-4');
    const { id } = gameOf(actor).point;
    const events = eventsOf(gameOf(actor));
    actor.send({ type: 'undo' });
    play(actor, 'draw');
    expect(actor.getSnapshot().can({ type: 'redo' })).toBe(false);
    expect(eventsOf(gameOf(actor)).slice(0, events.length)).toEqual(events);
    actor.send({ type: 'jump', to: id });
    expect(line(actor)).toEqual(['draw', '2S-4']);
  });

  test('have no limit, and redo follows a restart one move at a time', () => {
    const actor = startGame(tidy, { deal: sorted });
    for (let move = 0; move < 500; move++) play(actor, 'AC-5 AC-f');
    actor.send({ type: 'restart' });
    for (let depth = 1; depth <= 1000; depth++) {
      actor.send({ type: 'redo' });
      expect(gameOf(actor).point.depth).toBe(depth);
    }
    for (let depth = 0; depth < 1000; depth++) actor.send({ type: 'undo' });
    expect(whyNot(gameOf(actor), { type: 'undo' }).code).toBe('nothing-to-undo');
    expect(gameOf(actor).point.id).toBe(0);
  });
});

describe('autoplay', () => {
  const started = (moves) => {
    const actor = startGame(tidy, { deal: sorted });
    play(actor, moves);
    actor.send({ type: 'autoplay', enabled: true });
    return actor;
  };

  test('is off unless asked for, and then sends safe cards home from the deal', () => {
    expect(line(startGame(tidy, { deal: sorted }))).toEqual([]);
    expect(startGame(tidy, { deal: sorted, autoplay: true }).getSnapshot().value).toBe('won');
  });

  test('with autoFinish, also sends up cards that are not safe once all can follow, unless one was brought back', () => {
    const rules = defineGame({ name: 'stacked', columns: [52, 0], worryBack: true });
    const deal = { columns: [sorted.columns.flat(), []], stock: [] };
    const statusAfter = (moves, autoFinish) => {
      const actor = startGame(rules, {
        game: moves.slice(0, -1).reduce((game, move) => perform(game, { type: 'move', move }), newGame(rules, deal)),
        autoplay: true,
        autoFinish,
      });
      play(actor, moves.at(-1));
      return actor.getSnapshot().value;
    };
    expect([statusAfter(['AS-f'], false), statusAfter(['AS-f'], true)]).toEqual(['playing', 'won']);
    expect(statusAfter(['AS-f', 'AS-2'], true)).toBe('playing');
  });

  test('does not start again after undo, or when a game is reopened', () => {
    const actor = started('AC-f');
    play(actor, 'AD-f');
    expect(actor.getSnapshot().value).toBe('won');
    actor.send({ type: 'undo' });
    expect(line(actor)).toEqual(['AC-f']);
    expect(line(startGame(tidy, { game: gameOf(actor), autoplay: true }))).toEqual(['AC-f']);
  });

  test('leaves a card that the player brought back, until the player sends it home', () => {
    const actor = started('AC-f');
    play(actor, 'AC-5');
    expect(gameOf(actor).point.position.foundations).toMatchObject({ C: 0, D: 2 });
    play(actor, 'AC-f');
    expect(actor.getSnapshot().value).toBe('won');
  });

  test('leaves a card whose move home the player undid', () => {
    const actor = started('AC-f');
    actor.send({ type: 'undo' });
    play(actor, 'AD-f');
    expect(gameOf(actor).point.position.foundations).toMatchObject({ C: 0, D: 2 });
  });
});

describe('an illegal or malformed event', () => {
  const junk = fc.record(
    {
      type: fc.constantFrom(
        'move',
        'jump',
        'comment',
        'ace',
        'turn-up',
        'deal',
        'undo',
        'redo',
        'finish',
        'constructor',
      ),
      move: fc.oneof(fc.anything(), fc.constantFrom('KS-1', 'JD-2', '2S-99', '2S-0', 'AD-f', '2S-KH')),
      to: fc.oneof(fc.string(), fc.constantFrom(-1, 0, 1, 2.5, 3, NaN, null)),
      text: fc.oneof(fc.nat(), fc.constant('x'.repeat(10_001))),
      card: fc.constant('AH'),
      code: fc.string(),
    },
    { requiredKeys: ['type'] },
  );

  test('changes nothing, and leaves the actor alive', () => {
    const actor = startGame(pasSeul, { deal: 1 });
    const before = gameOf(actor);
    const refused = [];
    actor.on('refused', (event) => refused.push(event));
    const unchanged = (event) => {
      expect(actor.getSnapshot().can(event)).toBe(false);
      expect(whyNot(before, event).message).toMatch(/\w/);
      actor.send(event);
      expect(gameOf(actor)).toBe(before);
      expect(refused.splice(0)).toEqual([{ type: 'refused', command: event, refusal: whyNot(before, event) }]);
    };
    fc.assert(fc.property(junk, unchanged), { seed: 1, numRuns: 1000 });
    unchanged({ type: 'move', move: 'draw', at: 'noon' });
    for (const typeless of [{}, { move: 'draw' }, { type: 5 }]) actor.send(typeless);
    play(actor, 'draw');
    expect(line(actor)).toEqual(['draw']);
    expect(refused.map(({ refusal }) => refusal.code)).toEqual(['malformed', 'malformed', 'malformed']);
  });

  test('in a log is thrown, even if it only skips a forced step', () => {
    const [deal, ace] = eventsOf(newGame(pasSeul, 1));
    expect(() => foldEvent(foldEvent(undefined, deal), { type: 'move', move: 'draw' })).toThrow('first A♦ goes');
    expect(() => foldEvent(newGame(pasSeul, 1), ace)).toThrow('it is not now');
    expect(() => foldEvent(undefined, { ...deal, cards: layOut(pasSeul, 2) })).toThrow('not those of deal 1');
    expect(() => startGame(pasSeul, { deal: 0 })).toThrow('a deal is a whole number');
  });
});

test('the machine and the plain functions agree, and neither changes an earlier game', () => {
  const choices = fc.array(fc.oneof({ weight: 4, arbitrary: fc.nat() }, fc.constantFrom('undo', 'redo', 'restart')), {
    minLength: 50,
  });
  const agree = (rules, deal, autoplay, choices) => {
    let game = newGame(rules, deal);
    const actor = startGame(rules, { game, autoplay });
    for (const choice of choices) {
      const legal = legalMoves(rules, game.point.position);
      const command =
        typeof choice === 'string' ? { type: choice } : { type: 'move', move: legal[choice % legal.length] };
      const before = JSON.stringify([game.point, eventsOf(game, 1)]);
      const next = perform(game, command, autoplay);
      actor.send(command);
      expect(JSON.stringify([game.point, eventsOf(game, 1)])).toBe(before);
      if (!('code' in next)) game = next;
      expect(gameOf(actor).point).toEqual(game.point);
      expect(actor.getSnapshot().value).toBe(statusOf(game));
    }
    expect(eventsOf(gameOf(actor))).toEqual(eventsOf(game));
  };
  fc.assert(
    fc.property(fc.constantFrom(pasSeul, somerset), fc.integer({ min: 1, max: 1e6 }), fc.boolean(), choices, agree),
    { seed: 1, numRuns: 30 },
  );
});

test('one command object, asked about and sent again and again, is decided afresh each time', () => {
  const actor = startGame(pasSeul, { deal: 1 });
  play(actor, 'draw draw');
  const early = actor.getSnapshot();
  const undo = { type: 'undo' };
  actor.send(undo);
  expect(early.can(undo)).toBe(true);
  actor.send(undo);
  expect(line(actor)).toEqual([]);
  const refused = [];
  actor.on('refused', ({ refusal }) => refused.push(refusal.code));
  for (const event of [undo, { type: 'assist' }, { type: 'autoplay', enabled: true }, undo]) actor.send(event);
  expect(refused).toEqual(['nothing-to-undo', 'nothing-to-undo']);
});

test("a listener hears the deal's forced steps, and what it sends waits until the game has settled", () => {
  const actor = createActor(createGameMachine(pasSeul), { input: { deal: 1 } });
  const heard = [];
  actor.on('appended', ({ event }) => {
    heard.push(event.type);
    if (event.type === 'move') actor.send({ type: 'assist' });
  });
  play(actor.start(), 'QC-3');
  expect(heard).toEqual(['ace', 'turn-up', 'move', 'turn-up', 'assist']);
});

test("works with xstate's pure transitions and persisted snapshots", () => {
  const machine = createGameMachine(pasSeul);
  const actor = createActor(machine, { input: { deal: 1 } }).start();
  const [drawn] = transition(machine, actor.getSnapshot(), { type: 'move', move: 'draw' });
  play(actor, '2S-4');
  expect(drawn.context.game.point.move).toBe('draw');
  const snapshot = JSON.parse(JSON.stringify(actor.getPersistedSnapshot()));
  const restored = createActor(machine, { snapshot }).start();
  play(restored, 'QC-3');
  expect(line(restored)).toEqual(['2S-4', 'QC-3']);
});
