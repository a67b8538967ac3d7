import { settings } from '$lib/settings.svelte.js';
import { ask } from '$lib/solver/client.js';
import { sentence } from '$lib/words.js';
import { lineOf } from '@patience/engine';
import { describeMove, viewOf, type Move, type Position } from '@patience/rules';
import type { LosingMove, Verdict } from '@patience/solver';
import { getAbortSignal } from 'svelte';
import type { Message, Seat } from './seat.svelte.js';
import { findWayBack } from './way-back.js';

const LIGHT_NODES: number = 3_000_000;

/** What the solver says of the position on the table. Each question is dropped when the position changes. */
export class Adviser {
  /** Whether the player is waiting for an answer. */
  thinking: boolean = $state(false);
  readonly #seat: Seat;
  readonly #play: (move: Move) => void;
  /** The moves that going back has shown to lose. Hints pass over them. */
  readonly #losing: LosingMove[] = [];
  #deadEnd: Position | undefined = $state.raw();
  #light: { readonly position: Position; readonly verdict: Verdict } | undefined = $state.raw();
  #asking: AbortController | undefined;

  /** Call it while a component initialises. `play` makes the move of a hint that the player takes. */
  constructor(seat: Seat, play: (move: Move) => void) {
    this.#seat = seat;
    this.#play = play;
    const lit = $derived(settings.current.light);

    $effect(() => {
      const { rules, position, status } = seat;
      if (status !== 'playing') return;
      ask('isDeadEnd', [rules, viewOf(position)], { signal: getAbortSignal() }).then(
        (dead) => (this.#deadEnd = dead ? position : undefined),
        // Without a proof, nothing is claimed.
        () => undefined,
      );
    });

    $effect(() => {
      const { rules, position, status } = seat;
      if (!lit || status !== 'playing') return;
      const signal = getAbortSignal();
      const show = (verdict: Verdict): void => {
        if (signal.aborted) return;
        this.#light = { position, verdict };
        if (verdict !== 'unknown') seat.markAssisted();
      };
      ask('solve', [rules, position, { nodes: LIGHT_NODES, shorten: false }], { signal }).then(
        ({ verdict }) => show(verdict),
        () => show('unknown'),
      );
    });

    $effect(() => {
      void [seat.position, seat.status];
      return () => this.#asking?.abort();
    });
  }

  get deadEnd(): boolean {
    return this.#seat.status === 'playing' && this.#deadEnd === this.#seat.position;
  }

  /** Whether the game can still be won with every card known, once the solver has answered. */
  get verdict(): Verdict | undefined {
    return this.#light?.position === this.#seat.position ? this.#light.verdict : undefined;
  }

  hint(): Promise<void> {
    const seat = this.#seat;
    return this.#consult(async (signal) => {
      const views = lineOf(seat.game).map(({ position }) => viewOf(position));
      const [view, earlier] = [viewOf(seat.position), views.slice(0, -1)];
      const { move, reason } = await ask('hint', [seat.rules, view, earlier, this.#losing], { signal });
      seat.markAssisted();
      if (!move) {
        return { text: sentence(reason), action: { label: 'Back to last winnable', run: () => void this.goBack() } };
      }
      const text = `${sentence(describeMove(move))} ${sentence(reason)}`;
      return { text, move, action: { label: 'Play it', run: () => this.#play(move) } };
    });
  }

  /** Goes back to the last position that is proved winnable. Redo still leads to where the player was. */
  goBack(): Promise<void> {
    const seat = this.#seat;
    return this.#consult(async (signal) => {
      const way = await findWayBack(seat.game, signal);
      if (!way) return { text: 'The solver found no way to win this deal, even from the start.' };
      seat.markAssisted();
      if (way.losing) this.#losing.push(way.losing);
      if (way.to !== undefined) seat.send({ type: 'jump', to: way.to });
      return { text: way.text };
    });
  }

  async #consult(question: (signal: AbortSignal) => Promise<Message>): Promise<void> {
    this.#asking?.abort();
    const asking = (this.#asking = new AbortController());
    this.thinking = true;
    try {
      this.#seat.message = await question(asking.signal);
    } catch {
      if (!asking.signal.aborted) this.#seat.message = { text: 'The solver did not answer. Try again.', brief: true };
    }
    if (this.#asking === asking) this.thinking = false;
  }
}
