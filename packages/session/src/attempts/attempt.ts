import { gameAfter, isRefusal, newGame, perform, type Game } from '@patience/engine';
import type { Move } from '@patience/rules';
import type { Why } from '@patience/solver';
import type { Puzzle, Ruling } from '@patience/solver/puzzles';
import { playedLine } from '../advice.js';
import { findAnswer, ruleOn, splitExplanation, type PuzzleAnswer, type Referee } from './referee.js';

export interface AttemptState {
  /** The puzzle, with the moves that have been made. */
  readonly game: Game;
  /** The ruling on the last of them, unless it has been taken back. */
  readonly ruling?: Ruling | 'pending';
  /** Why a wrong move loses, once that is known. It is `null` if the solver cannot say. */
  readonly why?: Why | null;
}

export interface AttemptOptions {
  /** The referee's work can be dropped once the signal aborts. */
  readonly referee: (signal?: AbortSignal) => Referee;
  readonly onchange?: (state: AttemptState) => void;
  /** Gets each try that counts toward the puzzle's result. */
  readonly ontry?: (right: boolean) => void;
}

/** One player at one puzzle. */
export class PuzzleAttempt {
  readonly puzzle: Puzzle;
  readonly start: Game;
  readonly #options: AttemptOptions;
  #state: AttemptState;
  #judging: AbortController | undefined;

  constructor(puzzle: Puzzle, options: AttemptOptions) {
    this.puzzle = puzzle;
    this.start = newGame(puzzle.rules, puzzle.position);
    this.#options = options;
    this.#state = { game: this.start };
  }

  get state(): AttemptState {
    return this.#state;
  }

  /**
   * Makes a move, rules on it, and finds why a wrong one loses. A change to the position meanwhile drops the ruling.
   * @throws PatienceError if the move is illegal, or whatever stops the referee.
   */
  async play(move: string): Promise<void> {
    const before = this.#state.game;
    const game = gameAfter(before, move);
    const made = game.point.move as Move;
    this.cancel();
    const { signal } = (this.#judging = new AbortController());
    const referee = this.#options.referee(signal);
    let ruling: Ruling = 'undecided';
    this.#show({ game, ruling: 'pending' });
    try {
      ruling = await ruleOn(referee, this.puzzle, playedLine(before)[1], made);
      if (signal.aborted) return;
      this.#show({ game, ruling });
      if (ruling === 'right' || ruling === 'wrong') this.#options.ontry?.(ruling === 'right');
      if (ruling !== 'wrong') return;
      const loss = await referee.explainLoss(game.rules, before.point.position, made);
      if (signal.aborted) return;
      this.#show({ game, ruling, why: loss && splitExplanation(loss).why });
    } catch (error) {
      if (signal.aborted) return;
      this.#show({ game, ruling, why: null });
      throw error;
    }
  }

  takeBack(): void {
    const game = perform(this.#state.game, { type: 'undo' });
    if (isRefusal(game)) return;
    this.cancel();
    this.#show({ game });
  }

  restart(): void {
    this.cancel();
    this.#show({ game: this.start });
  }

  /** Works out the answer, which counts for nothing until the player is shown it. */
  findAnswer(signal?: AbortSignal): Promise<PuzzleAnswer | null> {
    return findAnswer(this.#options.referee(signal), this.puzzle);
  }

  /** Goes back to the start for the answer to be shown. To see it before solving the puzzle is to miss it. */
  giveUp(): void {
    this.restart();
    this.#options.ontry?.(false);
  }

  /** Drops the ruling that is being worked out, if one is. */
  cancel(): void {
    this.#judging?.abort();
  }

  #show(state: AttemptState): void {
    this.#state = state;
    this.#options.onchange?.(state);
  }
}
