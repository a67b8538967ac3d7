import { settings } from '$lib/settings.svelte.js';
import { askToPersist } from '$lib/storage/persistence.svelte.js';
import type { Saver } from '$lib/storage/saver.svelte.js';
import { sentence } from '$lib/words.js';
import { createGameMachine, whyNot } from '@patience/engine';
import type { Command, Game, GameActor, GameSnapshot, Status } from '@patience/engine';
import { cardLabel, finishingMoves, isCardMove, legalMoves, rankOf, splitMove, suitOf, viewOf } from '@patience/rules';
import type { Card, Move, Position, Rules, View } from '@patience/rules';
import { useActor } from '@xstate/svelte';
import { prefersReducedMotion } from 'svelte/motion';
import { fromStore } from 'svelte/store';
import { Pacer } from './pacer.svelte.js';
import { Clock } from './clock.svelte.js';

/** Something said to the player. It is taken away when the position changes. */
export interface Message {
  readonly text: string;
  /** A move to point out on the table. */
  readonly move?: Move;
  readonly action?: { readonly label: string; readonly run: () => void };
  /** Whether it goes away by itself. */
  readonly brief?: boolean;
}

/** The player's place at one game: the machine, with its clock, its saving and what the table shows. */
export class Seat {
  readonly rules: Rules;
  readonly saver: Saver;
  readonly game: Game;
  readonly status: Status;
  /** It changes with the position and not with every event, so effects about the position depend on this. */
  readonly position: Position;
  readonly view: View;
  readonly legal: readonly Move[];
  readonly finishable: boolean;
  message: Message | undefined = $state.raw();
  readonly #clock: Clock;
  readonly #actor: GameActor;
  readonly #pacer: Pacer = new Pacer();

  /** Call it while a component initialises: the machine stops with the component. */
  constructor(saver: Saver) {
    this.rules = saver.game.rules;
    this.saver = saver;
    this.#clock = new Clock(saver);
    const { actorRef, snapshot } = useActor(createGameMachine(this.rules), { input: { game: saver.game } });
    const state: { readonly current: GameSnapshot } = fromStore(snapshot);
    this.#actor = actorRef;
    this.game = $derived(state.current.context.game);
    this.status = $derived(state.current.value as Status);
    this.position = $derived(this.game.point.position);
    this.view = $derived(viewOf(this.#pacer.lagging ?? this.position));
    this.legal = $derived(this.status === 'playing' ? legalMoves(this.rules, this.position) : []);
    this.finishable = $derived(this.status === 'playing' && finishingMoves(this.rules, this.position) !== undefined);

    actorRef.on('appended', (appended) => {
      void saver.save(appended.game);
      this.#pacer.add(appended);
    });
    $effect(() => actorRef.send({ type: 'autoplay', enabled: settings.current.autoplay }));
    $effect(() => () => this.#pacer.skip());
    askToPersist();
  }

  /** Whether the table has caught up with the game. */
  get settled(): boolean {
    return this.#pacer.lagging === undefined;
  }

  can(type: 'undo' | 'redo' | 'restart' | 'resign'): boolean {
    return whyNot(this.game, { type }) === undefined;
  }

  /** Gives the machine a command, or says why it is refused. */
  send(command: Command): void {
    const refusal = whyNot(this.game, command);
    if (refusal) return this.#refuse(refusal.message);
    const at = this.#clock.now();
    this.message = undefined;
    this.#pacer.skip();
    this.#actor.send({ ...command, at });
    if (command.type === 'move' && settings.current.autoplay) this.#actor.send({ type: 'finish', at });
    if (!prefersReducedMotion.current) this.#pacer.play();
  }

  move(move: Move): void {
    if (!isCardMove(move) || !this.#leaving(splitMove(move).card)) this.send({ type: 'move', move });
  }

  stuck(card: Card): void {
    if (this.#leaving(card)) return;
    // Whatever stops a card from being lifted stops it from going anywhere, so any column will tell.
    const other = this.position.columns.findIndex((cards) => !cards.includes(card));
    const refusal = whyNot(this.game, { type: 'move', move: `${card}-${other + 1}` });
    const lifts = !refusal || refusal.code === 'does-not-build' || refusal.code === 'kings-only';
    this.#refuse(lifts ? `${cardLabel(card)} has nowhere to go` : refusal.message);
  }

  markAssisted(): void {
    if (!this.game.assisted) this.#actor.send({ type: 'assist', at: this.#clock.now() });
  }

  /** Whether a card still lies on the table but has gone up in the game. A tap on it must not bring it back. */
  #leaving(card: Card): boolean {
    const isHome = ({ foundations }: Position | View): boolean => rankOf(card) <= foundations[suitOf(card)];
    return isHome(this.position) && !isHome(this.view);
  }

  #refuse(reason: string): void {
    this.message = { text: sentence(reason), brief: true };
  }
}
