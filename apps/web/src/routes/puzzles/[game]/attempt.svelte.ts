import { recordTry } from '$lib/puzzles/results.js';
import { ask } from '$lib/solver/client.js';
import { sentence } from '$lib/words.js';
import { isRefusal, newGame, perform, type Game } from '@patience/engine';
import type { Move } from '@patience/rules';
import { stepsOf, type PlanStep } from '@patience/session';
import type { Explanation, Why } from '@patience/solver';
import { RULINGS, quickRuling, type Puzzle, type Ruling } from '@patience/solver/puzzles';

/** One player at one puzzle. Their results are stored as they come. */
export class Attempt {
  game: Game;
  /** On the last move made. */
  ruling: Ruling | 'pending' | undefined = $state();
  /** Why that move loses. */
  why: Why | undefined = $state.raw();
  /** Why the tempting move loses, and what wins. It is `null` if the solver has failed. */
  trap: Explanation | null | undefined = $state.raw();
  /** Which step of the answer is on the table, while the answer is. */
  step: number | undefined = $state();
  readonly steps: readonly PlanStep[];
  /** A passing remark, such as why a move is not legal. */
  remark: string = $state('');
  /** Whether the browser has refused to store a result. */
  unsaved: boolean = $state(false);
  readonly #start: Game;
  readonly #key: string;
  readonly puzzle: Puzzle;
  #judging: AbortController | undefined;

  constructor(puzzle: Puzzle, key: string) {
    [this.puzzle, this.#key] = [puzzle, key];
    this.#start = newGame(puzzle.rules, puzzle.position);
    this.game = $state.raw(this.#start);
    this.steps = $derived(this.trap ? stepsOf(this.#start, this.trap.alternative.moves, true) : []);
  }

  /** Whether the puzzle is waiting for a move. */
  get open(): boolean {
    return this.step === undefined && (!this.ruling || this.ruling === 'waiting');
  }

  /** Works out the answer ahead of need, which also starts the worker. */
  prepare(signal: AbortSignal): void {
    const { rules, position, tempting } = this.puzzle;
    ask('explain', [rules, position, tempting], { signal }).then(
      (trap) => (this.trap = trap),
      () => (this.trap = null),
    );
    signal.addEventListener('abort', () => this.#judging?.abort());
  }

  async play(move: Move): Promise<void> {
    const { rules, point } = this.game;
    const after = perform(this.game, { type: 'move', move });
    if (isRefusal(after)) return void (this.remark = sentence(after.message));
    const { signal } = this.#show(after);
    try {
      this.ruling = quickRuling(this.puzzle, point, move) ?? 'pending';
      if (this.ruling === 'pending') {
        this.ruling = RULINGS[await ask('judge', [rules, point.position, move], { signal })];
      }
      if (this.ruling === 'right' || this.ruling === 'wrong') this.#record(this.ruling === 'right');
      if (this.ruling !== 'wrong') return;
      this.why = (await ask('explain', [rules, point.position, move], { signal })) ?? undefined;
    } catch {
      if (signal.aborted) return;
      if (this.ruling === 'pending') this.ruling = 'undecided';
      else this.remark = 'The solver stopped before it could say why.';
    }
  }

  takeBack(): void {
    const before = perform(this.game, { type: 'undo' });
    if (!isRefusal(before) && this.step === undefined) this.#show(before);
  }

  restart(): void {
    this.#show(this.#start);
  }

  /** To see the answer before solving the puzzle is to miss it. */
  showAnswer(): void {
    this.restart();
    this.step = 0;
    this.#record(false);
  }

  /** Puts a game on the table, and drops whatever was said or asked of the last one. */
  #show(game: Game): AbortController {
    this.#judging?.abort();
    [this.game, this.ruling, this.why, this.step, this.remark] = [game, undefined, undefined, undefined, ''];
    return (this.#judging = new AbortController());
  }

  #record(right: boolean): void {
    this.unsaved = !recordTry(this.#key, right);
  }
}
