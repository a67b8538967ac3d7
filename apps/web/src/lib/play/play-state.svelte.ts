import { pilesIn } from '$lib/games/piles.js';
import { settings } from '$lib/settings.svelte.js';
import { adviser } from '$lib/solver/client.js';
import { askToPersist } from '$lib/storage/persistence.svelte.js';
import type { Saver } from '$lib/storage/saver.svelte.js';
import { whyNot, type Command, type AnyGame, type Status } from '@patience/engine';
import { legalMoves, locateMove, preferredScoring, viewOf } from '@patience/rules';
import type { AnyPosition, AnyRules, AnyView, Card, Move, PlacedCard, Scoring } from '@patience/rules';
import { GameSession, sentence, whyStuck, type Hint } from '@patience/session';
import { useSelector } from '@xstate/svelte';
import { prefersReducedMotion } from 'svelte/motion';
import { fromStore } from 'svelte/store';
import { savedClock } from './clock.svelte.js';
import { recallLosing } from './losing-moves.js';
import { MoveQueue } from './move-queue.svelte.js';
import { Pause } from './pause.svelte.js';

/** Something said to the player. It is taken away when the position changes. */
export interface Message {
  readonly text: string;
  /** A move to point out on the table. */
  readonly move?: Move;
  /** The moves that it prepares, after itself, and the cards to light. */
  readonly plan?: readonly Move[];
  readonly cards?: readonly Card[];
  /** The hint that gave this move, or beside which it was offered. */
  readonly hint?: Hint;
  readonly action?: { readonly label: string; readonly run: () => void };
  /** Whether it goes away by itself. */
  readonly brief?: boolean;
}

/** A session as reactive state for the screen to draw. It saves each event. */
export class PlayState {
  readonly session: GameSession<AnyRules>;
  readonly rules: AnyRules;
  readonly saver: Saver;
  readonly game: AnyGame;
  readonly status: Status;
  /** It changes with the position and not with every event, so effects about the position depend on this. */
  readonly position: AnyPosition;
  readonly view: AnyView;
  readonly legal: readonly Move[];
  /** The score that the player has chosen to see, if the game has one. */
  readonly scoring: Scoring | undefined;
  readonly pause: Pause;
  message: Message | undefined = $state.raw();
  readonly #queue: MoveQueue = new MoveQueue();

  /** Call it while a component initialises. */
  constructor(saver: Saver) {
    this.rules = saver.game.rules;
    this.saver = saver;
    const losing = recallLosing(saver.summary.id);
    const keepsScore = settings.current.scoring === 'standard';
    this.scoring = $derived(preferredScoring(this.rules, settings.current.scoring));
    this.pause = new Pause(saver.summary.attempt);
    this.session = new GameSession(saver.game, { adviser, clock: savedClock(saver, this.pause), losing, keepsScore });
    const snapshot = fromStore(useSelector(this.session.actor, (state) => state));
    this.game = $derived(snapshot.current.context.game);
    this.status = $derived(snapshot.current.value as Status);
    this.position = $derived(this.game.point.position);
    this.view = $derived(viewOf(this.#queue.lagging ?? this.position));
    this.legal = $derived(this.status === 'playing' ? legalMoves(this.rules, this.position) : []);

    this.session.actor.on('appended', (appended) => {
      // The session's game has settled, so a win counts the moves that autoplay really made.
      void saver.save(this.session.game);
      this.#queue.add(appended);
      // The menu can restart or resign a paused game.
      if (appended.event.type !== 'assist') this.pause.on = false;
    });
    $effect(() => void (this.session.autoplay = settings.current.autoplay));
    $effect(() => () => this.#queue.skip());
    // A game from a rescue copy may have no more events to set off another try.
    if (!saver.saved) void saver.flush();
    askToPersist();
  }

  /** Whether the table has caught up with the game. */
  get settled(): boolean {
    return this.#queue.lagging === undefined;
  }

  can(type: 'undo' | 'redo' | 'restart' | 'resign' | 'finish'): boolean {
    return whyNot(this.game, { type }) === undefined;
  }

  /** Carries out a command, or says why it is refused. */
  send(command: Command): void {
    const refusal = this.session.send(command);
    if (refusal) return this.#refuse(refusal.message);
    this.message = undefined;
    if (!prefersReducedMotion.current) this.#queue.play();
  }

  move(move: Move): void {
    const { source } = locateMove(move, pilesIn(this.rules, this.view));
    if (!source || !this.#isLeaving(source)) this.send({ type: 'move', move });
  }

  stuck(placed: PlacedCard): void {
    if (!this.#isLeaving(placed))
      this.#refuse(whyStuck(this.game, placed.card, placed.pile.prefix ? placed.pile : undefined));
  }

  /** Whether a card still lies on the table but has gone up in the game. A tap on it must not bring it back. */
  #isLeaving({ card, pile }: PlacedCard): boolean {
    if (this.settled) return false;
    // Only twins need their own pile to tell them apart, and those have a prefix.
    const alike = pilesIn(this.rules, viewOf(this.position)).filter(
      ({ kind, prefix }) => kind === pile.kind && prefix === pile.prefix,
    );
    return !alike.some(({ cards }) => cards.includes(card));
  }

  #refuse(reason: string): void {
    this.message = { text: sentence(reason), brief: true };
  }
}
