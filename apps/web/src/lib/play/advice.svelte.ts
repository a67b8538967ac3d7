import { settings } from '$lib/settings.svelte.js';
import { ancestorAt, type AnyPoint } from '@patience/engine';
import type { Move } from '@patience/rules';
import { describeWayBack, firstStep, sentence, type Hint, type PlanStep } from '@patience/session';
import type { Verdict } from '@patience/solver';
import { rememberLosing } from './losing-moves.js';
import type { Message, PlayState } from './play-state.svelte.js';

type Grounds = Pick<Hint, 'reason'> & Pick<Message, 'plan' | 'cards'>;

const isCancelled = (error: unknown): boolean => (error as Error).name === 'AbortError';

/** The session's advice, as reactive state and messages for the screen. */
export class Advice {
  /** Whether the game is at a dead end, or has gone on from one. No move leads out, so the player is told only once. */
  readonly deadEnd: boolean;
  /** Whether the game can still be won with every card known, once the solver has answered. */
  verdict: Verdict | undefined;
  /** The step of a plan that the table shows in place of the game. It goes with the message that offered the plan. */
  step: PlanStep | undefined;
  /** How often a hint was asked for at a dead end. The answer is the panel that says so, which has the way back. */
  reminders: number = $state(0);
  readonly #play: PlayState;
  readonly #takeHint: (move: Move) => void;
  #deadAt: AnyPoint | undefined = $state.raw();
  #waitingFor: Promise<Message | undefined> | undefined = $state.raw();

  /** Call it while a component initialises. `takeHint` makes the move of a hint that the player takes. */
  constructor(play: PlayState, takeHint: (move: Move) => void) {
    this.#play = play;
    this.#takeHint = takeHint;
    const { session } = play;
    const lit = $derived(settings.current.light);
    const inPlay = $derived(play.status === 'playing' && play.position);
    this.deadEnd = $derived.by(() => {
      const [{ game }, dead] = [play, this.#deadAt];
      if (!inPlay || !dead || game.point.depth < dead.depth) return false;
      return ancestorAt(game, game.point, dead.depth).id === dead.id;
    });
    // Reading `inPlay` resets it to undefined at each new position. It is assigned when the answer comes.
    this.verdict = $derived(void inPlay);
    this.step = $derived(void play.message);

    $effect(() => {
      // Without a proof, nothing is claimed.
      if (inPlay && !this.deadEnd)
        session.isDeadEnd().then(
          (dead) => dead && this.#reachDeadEnd(),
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

  async hint(): Promise<void> {
    if (this.deadEnd) return void this.reminders++;
    await this.#show(async () => {
      const hint = await this.#play.session.hint();
      if (hint.move) return this.suggestion(hint, hint.move);
      if (this.deadEnd) return undefined;
      const back = { label: 'Back to last winnable', run: () => void this.goBack() };
      return { text: sentence(hint.reason), action: this.#play.can('undo') ? back : undefined };
    });
  }

  /** The message that offers a hint's move, or another move with its own reason and plan. */
  suggestion(hint: Hint, move: Move, { reason, plan, cards }: Grounds = hint): Message {
    const action = { label: 'Play it', run: () => this.#take(plan ?? [move]) };
    return { text: sentence(reason), move, plan, cards, hint, action };
  }

  goBack(): Promise<void> {
    const { session, rules, saver } = this.#play;
    return this.#show(async () => {
      const way = await session.goBack();
      if (way?.lostBy) rememberLosing(saver.summary.id, session.losing);
      return { text: describeWayBack(rules, way) };
    });
  }

  /** A run of draws stops early if autoplay takes a card on the way, since the rest was counted with that card. */
  #take(plan: readonly Move[]): void {
    const { session } = this.#play;
    const start = session.game.point.depth;
    for (const [made, move] of firstStep(plan).entries()) {
      if (session.game.point.depth === start + made) this.#takeHint(move);
      else break;
    }
  }

  #reachDeadEnd(): void {
    this.#deadAt = this.#play.game.point;
    if (this.#play.message?.action) this.#play.message = undefined;
  }

  async #show(question: () => Promise<Message | undefined>): Promise<void> {
    const answer = (this.#waitingFor = question());
    try {
      this.#play.message = await answer;
    } catch (error) {
      if (!isCancelled(error)) this.#play.message = { text: 'The solver did not answer. Try again.', brief: true };
    }
    if (this.#waitingFor === answer) this.#waitingFor = undefined;
  }
}
