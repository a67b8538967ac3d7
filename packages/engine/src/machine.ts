import { PatienceError, sameRules, type Deal, type Rules } from '@patience/rules';
import { assign, createActor, enqueueActions, setup, type Actor, type SnapshotFrom } from 'xstate';
import { decide, isRefusal, type Command } from './decide.js';
import type { DealEvent, PlayEvent } from './events.js';
import { evolve } from './evolve.js';
import { dealEvent, statusOf, type Game, type Status } from './game.js';
import { foldEvent } from './play.js';
import { settle, sweepAfter, type Sweep } from './settle.js';

/** A new deal, or a game to go on with. */
export type GameInput = ({ readonly deal: Deal; readonly tags?: DealEvent['tags'] } | { readonly game: Game }) & {
  /** Whether safe cards go to the foundations by themselves. */
  readonly autoplay?: boolean;
};

export interface GameContext {
  readonly game: Game;
  readonly autoplay: boolean;
  /** What `settling` sends home. */
  readonly sweep: Sweep;
}

/** A command, or a change to the autoplay setting, which takes effect from the next move. */
export type MachineEvent = Command | { readonly type: 'autoplay'; readonly enabled: boolean };

/** Emitted for each event that joins the log. Subscribers only see settled games, so animate and save from this. */
export interface Appended {
  readonly type: 'appended';
  readonly event: PlayEvent;
  /** The game just after the event. */
  readonly game: Game;
}

function opening(rules: Rules, input: GameInput): GameContext {
  const autoplay = input.autoplay === true;
  if ('deal' in input) {
    const game = foldEvent(undefined, dealEvent(rules, input.deal, input.tags));
    return { game, autoplay, sweep: autoplay ? 'safe' : 'none' };
  }
  if (!sameRules(rules, input.game.rules)) throw new PatienceError('bad-rules', 'this game has other rules');
  return { game: input.game, autoplay, sweep: 'none' };
}

/** The event that each accepted command asks for. xstate takes a transition straight after its guard has passed. */
const decided: WeakMap<MachineEvent, PlayEvent> = new WeakMap();

function accepts(game: Game, command: Command): boolean {
  const result = decide(game, command);
  if (isRefusal(result)) return false;
  decided.set(command, result);
  return true;
}

const note = { guard: 'accepted', actions: 'append' } as const;
const act = { ...note, target: 'settling' } as const;
const travel = { undo: act, redo: act, restart: act, jump: act } as const;

/**
 * The machine for one game. A refused or malformed event matches no transition, so it changes nothing and
 * `snapshot.can(event)` is false; `whyNot` gives the reason.
 */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type, @typescript-eslint/explicit-module-boundary-types -- xstate derives a machine's type from its definition
export function createGameMachine(rules: Rules) {
  const machine = setup({
    types: {} as { context: GameContext; events: MachineEvent; input: GameInput; emitted: Appended },
    guards: {
      accepted: ({ context, event }) => accepts(context.game, event as Command),
      hasStatus: ({ context }, status: Status) => statusOf(context.game) === status,
    },
    actions: {
      append: enqueueActions(({ context, event: command, enqueue }) => {
        const event = decided.get(command) as PlayEvent;
        const game = evolve(context.game, event);
        enqueue.assign({ game, sweep: sweepAfter(command, context.autoplay) });
        enqueue.emit({ type: 'appended', event, game });
      }),
      settle: enqueueActions(({ context, enqueue }) => {
        const tell = (event: PlayEvent, game: Game): void => enqueue.emit({ type: 'appended', event, game });
        const game = settle(context.game, context.sweep, tell);
        if (game !== context.game) enqueue.assign({ game });
      }),
    },
  }).createMachine({
    id: rules.name,
    context: ({ input }) => opening(rules, input),
    initial: 'settling',
    on: {
      comment: note,
      assist: note,
      autoplay: { actions: assign({ autoplay: ({ event }) => event.enabled === true }) },
    },
    states: {
      settling: {
        entry: 'settle',
        always: [
          { guard: { type: 'hasStatus', params: 'playing' }, target: 'playing' },
          { guard: { type: 'hasStatus', params: 'won' }, target: 'won' },
          { guard: { type: 'hasStatus', params: 'lost' }, target: 'lost' },
          { target: 'resigned' },
        ],
      },
      playing: { on: { move: act, finish: act, resign: { ...note, target: 'resigned' }, ...travel } },
      // Not final states: a final state would ignore undo.
      won: { on: travel },
      lost: { on: travel },
      resigned: {},
    },
  });
  // xstate takes every event to have a `type` of text, and an actor that is sent anything else dies.
  const { transition } = machine;
  machine.transition = (snapshot, event, scope) =>
    typeof event?.type === 'string' ? transition(snapshot, event, scope) : snapshot;
  return machine;
}

export type GameMachine = ReturnType<typeof createGameMachine>;
export type GameActor = Actor<GameMachine>;
export type GameSnapshot = SnapshotFrom<GameMachine>;

/** Starts an actor of a game's machine. @throws PatienceError for a bad deal. */
export function startGame(rules: Rules, input: GameInput): GameActor {
  const actor = createActor(createGameMachine(rules), { input });
  const { status, error } = actor.getSnapshot();
  if (status === 'error') throw error;
  return actor.start();
}
