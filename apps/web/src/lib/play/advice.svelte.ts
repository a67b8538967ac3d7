import { settings } from '$lib/settings.svelte.js';
import { describeMove, type Move } from '@patience/rules';
import { describeWayBack, sentence } from '@patience/session';
import type { Verdict } from '@patience/solver';
import type { Message, PlayState } from './play-state.svelte.js';

const isCancelled = (error: unknown): boolean => (error as Error).name === 'AbortError';

/** The session's advice, as reactive state and messages for the screen. */
export class Advice {
  deadEnd: true | undefined;
  /** Whether the game can still be won with every card known, once the solver has answered. */
  verdict: Verdict | undefined;
  readonly #play: PlayState;
  readonly #takeHint: (move: Move) => void;
  #waitingFor: Promise<Message> | undefined = $state.raw();

  /** Call it while a component initialises. `takeHint` makes the move of a hint that the player takes. */
  constructor(play: PlayState, takeHint: (move: Move) => void) {
    this.#play = play;
    this.#takeHint = takeHint;
    const { session } = play;
    const lit = $derived(settings.current.light);
    const inPlay = $derived(play.status === 'playing' && play.position);
    // Reading `inPlay` resets both to undefined at each new position. They are assigned when the answer comes.
    this.deadEnd = $derived(void inPlay);
    this.verdict = $derived(void inPlay);

    $effect(() => {
      // Without a proof, nothing is claimed.
      if (inPlay)
        session.isDeadEnd().then(
          (dead) => (this.deadEnd = dead || undefined),
          () => undefined,
        );
    });
    $effect(() => {
      if (!lit || !inPlay) return session.cancel('verdict');
      session.verdict().then(
        (verdict) => (this.verdict = verdict),
        (error) => isCancelled(error) || (this.verdict = 'unknown'),
      );
    });
    $effect(() => () => session.cancel());
  }

  get thinking(): boolean {
    return this.#waitingFor !== undefined;
  }

  hint(): Promise<void> {
    return this.#show(async () => {
      const { move, reason } = await this.#play.session.hint();
      if (!move) {
        return { text: sentence(reason), action: { label: 'Back to last winnable', run: () => void this.goBack() } };
      }
      const text = `${sentence(describeMove(move))} ${sentence(reason)}`;
      return { text, move, action: { label: 'Play it', run: () => this.#takeHint(move) } };
    });
  }

  goBack(): Promise<void> {
    return this.#show(async () => ({ text: describeWayBack(this.#play.rules, await this.#play.session.goBack()) }));
  }

  async #show(question: () => Promise<Message>): Promise<void> {
    const answer = (this.#waitingFor = question());
    try {
      this.#play.message = await answer;
    } catch (error) {
      if (!isCancelled(error)) this.#play.message = { text: 'The solver did not answer. Try again.', brief: true };
    }
    if (this.#waitingFor === answer) this.#waitingFor = undefined;
  }
}
