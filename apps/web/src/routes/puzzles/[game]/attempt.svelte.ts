import { workerReferee } from '$lib/puzzles/referee.js';
import { recordTry } from '$lib/puzzles/results.js';
import { sentence } from '$lib/words.js';
import { PatienceError } from '@patience/rules';
import { PuzzleAttempt, stepsOf, type AttemptState, type PlanStep, type PuzzleAnswer } from '@patience/session';
import type { Puzzle } from '@patience/solver/puzzles';

/** A puzzle attempt as reactive state for the screen to draw. It stores each result. */
export class Attempt extends PuzzleAttempt {
  /** It is `null` if the solver has failed. */
  answer: PuzzleAnswer | null | undefined = $state.raw();
  /** Which step of the answer is on the table, while the answer is. */
  step: number | undefined = $state();
  readonly steps: readonly PlanStep[] = $derived(
    this.answer ? stepsOf(this.start, this.answer.alternative.moves, true) : [],
  );
  /** A passing remark, such as why a move is not legal. */
  remark: string = $state('');
  /** Whether the browser has refused to store a result. */
  unsaved: boolean = $state(false);
  #state: AttemptState | undefined = $state.raw();

  constructor(puzzle: Puzzle, key: string) {
    super(puzzle, {
      referee: workerReferee,
      onchange: (state) => ([this.#state, this.step, this.remark] = [state, undefined, '']),
      ontry: (right) => (this.unsaved = !recordTry(key, right)),
    });
  }

  override get state(): AttemptState {
    return this.#state ?? super.state;
  }

  /** Whether the puzzle is waiting for a move. */
  get open(): boolean {
    return this.step === undefined && (!this.state.ruling || this.state.ruling === 'waiting');
  }

  /** Works out the answer ahead of need, which also starts the worker. */
  async prepare(signal: AbortSignal): Promise<void> {
    signal.addEventListener('abort', () => this.cancel());
    this.answer = await this.findAnswer(signal).catch(() => null);
  }

  override async play(move: string): Promise<void> {
    // If it is the solver that fails, the state already says so.
    await super.play(move).catch((error) => error instanceof PatienceError && (this.remark = sentence(error.message)));
  }

  override giveUp(): void {
    super.giveUp();
    this.step = 0;
  }
}
