import { workerReferee } from '$lib/puzzles/referee.js';
import { recordTry } from '$lib/puzzles/results.js';
import { sentence } from '$lib/words.js';
import { PatienceError, type Move } from '@patience/rules';
import { PuzzleAttempt, stepsOf, type AttemptState, type PlanStep, type PuzzleAnswer } from '@patience/session';
import type { Puzzle } from '@patience/solver/puzzles';

/** A puzzle attempt as reactive state for the screen to draw. It stores each result. */
export class Attempt {
  readonly puzzle: Puzzle;
  state: AttemptState;
  /** It is `null` if the solver has failed. */
  answer: PuzzleAnswer | null | undefined = $state.raw();
  /** Which step of the answer is on the table, while the answer is. */
  step: number | undefined = $state();
  readonly steps: readonly PlanStep[];
  /** A passing remark, such as why a move is not legal. */
  remark: string = $state('');
  /** Whether the browser has refused to store a result. */
  unsaved: boolean = $state(false);
  readonly #attempt: PuzzleAttempt;

  constructor(puzzle: Puzzle, key: string) {
    this.puzzle = puzzle;
    this.#attempt = new PuzzleAttempt(puzzle, {
      referee: workerReferee,
      onchange: (state) => ([this.state, this.step, this.remark] = [state, undefined, '']),
      ontry: (right) => (this.unsaved = !recordTry(key, right)),
    });
    this.state = $state.raw(this.#attempt.state);
    this.steps = $derived(this.answer ? stepsOf(this.#attempt.start, this.answer.alternative.moves, true) : []);
  }

  /** Whether the puzzle is waiting for a move. */
  get open(): boolean {
    return this.step === undefined && (!this.state.ruling || this.state.ruling === 'waiting');
  }

  /** Works out the answer ahead of need, which also starts the worker. */
  prepare(signal: AbortSignal): void {
    this.#attempt.findAnswer(signal).then(
      (answer) => (this.answer = answer),
      () => (this.answer = null),
    );
    signal.addEventListener('abort', () => this.#attempt.cancel());
  }

  play(move: Move): void {
    // If it is the solver that fails, the state already says so.
    this.#attempt
      .play(move)
      .catch((error) => error instanceof PatienceError && (this.remark = sentence(error.message)));
  }

  takeBack(): void {
    this.#attempt.takeBack();
  }

  restart(): void {
    this.#attempt.restart();
  }

  showAnswer(): void {
    this.#attempt.giveUp();
    this.step = 0;
  }
}
