import { PatienceError, sameRules, type AnyDeal, type AnyRules, type Rules } from '@patience/rules';
import { Actor, assign, emit, enqueueActions, setup, type SnapshotFrom } from 'xstate';
import type { GameRefusal } from './admit.js';
import { decide, whyNot, type Command } from './decide.js';
import type { DealEvent, PlayEvent } from './events.js';
import { evolve } from './evolve.js';
import { statusOf, type AnyGame, type Game, type Status } from './game.js';
import { dealGame } from './play.js';
import { settle, sweepAfter, type AutoFinish, type Sweep } from './settle.js';

/** A new deal, or a game to go on with. */
export type GameInput = ({ readonly deal: AnyDeal; readonly tags?: DealEvent['tags'] } | { readonly game: AnyGame }) & {
  /** Whether safe cards go to the foundations by themselves. */
  readonly autoplay?: boolean;
  /** Whether autoplay also finishes a game in which nothing is left to decide. */
  readonly autoFinish?: AutoFinish;
};

export interface GameContext<R extends AnyRules = Rules> {
  readonly game: Game<R>;
  readonly autoplay: boolean;
  readonly autoFinish: AutoFinish;
  /** What `settling` sends home. */
  readonly sweep: Sweep;
}

/** A command, or a change to the autoplay setting, which takes effect from the next move. */
export type MachineEvent = Command | { readonly type: 'autoplay'; readonly enabled: boolean };

/** Emitted for each event that joins the log. Subscribers only see settled games, so animate and save from this. */
export interface Appended<R extends AnyRules = Rules> {
  readonly type: 'appended';
  readonly event: PlayEvent;
  /** The game just after the event. */
  readonly game: Game<R>;
}

/** Emitted for a command that changes nothing. */
export interface Refused {
  readonly type: 'refused';
  readonly command: Command;
  readonly refusal: GameRefusal;
}

function opening<R extends AnyRules>(rules: R, input: GameInput): GameContext<R> {
  const options = { autoplay: input.autoplay === true, autoFinish: input.autoFinish ?? false };
  if ('deal' in input) {
    const game = dealGame(rules, input.deal, input.tags);
    return { game, ...options, sweep: options.autoplay ? 'safe' : 'none' };
  }
  if (!sameRules(rules, input.game.rules)) throw new PatienceError('bad-rules', 'this game has other rules');
  return { game: input.game as Game<R>, ...options, sweep: 'none' };
}

const accept = { guard: 'accepted', actions: 'append', target: '#Settling' } as const;
const travel = { undo: accept, redo: accept, restart: accept, jump: accept } as const;

// xstate checks `always` after every event, even one that matched no transition. An accepted event has given way to
// `settled` by then, so any other was refused. A catch-all transition would make `can` true for illegal moves.
const always = { guard: 'unmatched', actions: 'refuse' } as const;

/** The machine for one game. A refused command matches no transition, so it changes nothing and `can` is false. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type, @typescript-eslint/explicit-module-boundary-types -- xstate derives a machine's type from its definition
export function createGameMachine<R extends AnyRules>(rules: R) {
  return setup({
    types: {} as {
      context: GameContext<R>;
      // The machine raises `settled` itself, once everything that follows from an event has been appended.
      events: MachineEvent | { readonly type: 'settled' };
      input: GameInput;
      emitted: Appended<R> | Refused;
    },
    guards: {
      accepted: ({ context, event }) => !whyNot(context.game, event as Command),
      unmatched: ({ event }) => event.type !== 'settled',
      hasStatus: ({ context }, status: Status) => statusOf(context.game) === status,
    },
    actions: {
      append: enqueueActions(({ context, event: command, enqueue }) => {
        const event = decide(context.game, command as Command) as PlayEvent;
        const game = evolve(context.game, event) as Game<R>;
        enqueue.assign({ game, sweep: sweepAfter(command.type, context.autoplay, context.autoFinish) });
        enqueue.emit({ type: 'appended', event, game });
      }),
      settle: enqueueActions(({ context, enqueue }) => {
        const tell = (event: PlayEvent, game: Game<R>): void => enqueue.emit({ type: 'appended', event, game });
        const game = settle(context.game, context.sweep, tell);
        if (game !== context.game) enqueue.assign({ game });
        enqueue.raise({ type: 'settled' });
      }),
      refuse: emit(({ context, event }) => {
        const command = event as Command;
        return { type: 'refused', command, refusal: whyNot(context.game, command) as GameRefusal } as const;
      }),
      setAutoplay: assign({ autoplay: ({ event }) => 'enabled' in event && event.enabled === true, sweep: 'none' }),
    },
  }).createMachine({
    id: rules.name,
    context: ({ input }) => opening(rules, input),
    initial: 'settling',
    on: { comment: accept, assist: accept, autoplay: { actions: 'setAutoplay', target: '#Settling' } },
    states: {
      settling: {
        id: 'Settling',
        entry: 'settle',
        on: {
          settled: [
            { guard: { type: 'hasStatus', params: 'playing' }, target: 'playing' },
            { guard: { type: 'hasStatus', params: 'won' }, target: 'won' },
            { guard: { type: 'hasStatus', params: 'lost' }, target: 'lost' },
            { target: 'resigned' },
          ],
        },
      },
      playing: { always, on: { move: accept, finish: accept, resign: accept, ...travel } },
      // Not final states: a final state would ignore undo.
      won: { always, on: travel },
      lost: { always, on: travel },
      resigned: { always },
    },
  });
}

export type GameMachine<R extends AnyRules = Rules> = ReturnType<typeof createGameMachine<R>>;
export type GameSnapshot<R extends AnyRules = Rules> = SnapshotFrom<GameMachine<R>>;
export type GameActor<R extends AnyRules = Rules> = Actor<GameMachine<R>>;

/** Starts an actor of a game's machine. @throws PatienceError for a bad deal. */
export function startGame<R extends AnyRules>(rules: R, input: GameInput): GameActor<R> {
  // A plain actor dies of an event whose `type` is not text. This one refuses it, like any other malformed event.
  class TolerantActor extends Actor<GameMachine<R>> {
    override send(event: MachineEvent): void {
      super.send(typeof event?.type === 'string' ? event : ({ type: '' } as never));
    }
  }
  const actor = new TolerantActor(createGameMachine(rules), { input });
  const { status, error } = actor.getSnapshot();
  if (status === 'error') throw error;
  return actor.start();
}
