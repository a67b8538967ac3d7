import { ancestorAt, eventsOf, nodeAt } from '@patience/engine';
import type { Command, AnyGame, MoveEvent, Status } from '@patience/engine';
import type { AnyPosition, AnyRules } from '@patience/rules';
import { GameSession, sentence, type Adviser, type Hint } from '@patience/session';
import type { BoardHint, BoardRefusal } from './api.js';
import { loadSolver, rulesFor } from './load-solver.js';
import type { SolverScript } from './solver/contract.js';

const ENDINGS: Readonly<Record<Status, string | undefined>> = {
  playing: undefined,
  won: 'You won!',
  lost: 'No move is left. Undo, or start again.',
  resigned: 'This game was resigned.',
};

/** A game in play: its session, as reactive state, and what the table says about it. */
export class Play {
  game: AnyGame;
  status: Status;
  notice: string | undefined;
  hinted: Hint | undefined = $state.raw();
  readonly #session: GameSession<AnyRules>;
  readonly #onchange: (moves: MoveEvent[], ended: boolean) => void;
  #solver!: SolverScript;
  /** The request for a hint that is still wanted, if any is. */
  #asking: object | undefined = $state.raw();

  /** @param onchange Is told of each change, with the moves that it made and whether it ended the game. */
  constructor(game: AnyGame, onchange: (moves: MoveEvent[], ended: boolean) => void) {
    this.#session = new GameSession(game, {
      adviser: (signal) => this.#solver.adviser(rulesFor(this.#solver, game.rules), signal) as ReturnType<Adviser>,
    });
    this.#onchange = onchange;
    this.game = $state.raw(this.#session.game);
    this.status = $state(this.#session.status);
    this.notice = $state(ENDINGS[this.status]);
  }

  get position(): AnyPosition {
    return this.game.point.position;
  }

  get moves(): number {
    return this.game.point.depth;
  }

  get thinking(): boolean {
    return this.#asking !== undefined;
  }

  send(command: Command): BoardRefusal | undefined {
    const refusal = this.#session.send(command);
    if (refusal) return refusal;
    this.cancel();
    this.notice = ENDINGS[this.#session.status];
    this.hinted = undefined;
    this.#catchUp();
    return undefined;
  }

  seek(moves: number): BoardRefusal | undefined {
    const { id } = ancestorAt(this.game, nodeAt(this.game, this.game.tip), moves);
    return id === this.game.point.id ? undefined : this.send({ type: 'jump', to: id });
  }

  async hint(): Promise<BoardHint | undefined> {
    const asking = (this.#asking = {});
    try {
      this.#solver = await loadSolver();
      if (this.#asking !== asking) return undefined;
      this.hinted = await this.#session.hint();
      const { move, reason } = this.hinted;
      this.notice = sentence(reason);
      this.#catchUp();
      return { move, reason };
    } catch (error) {
      if ((error as Error).name === 'AbortError') return undefined;
      throw error;
    } finally {
      if (this.#asking === asking) this.#asking = undefined;
    }
  }

  /** Drops the hint that is being worked out. */
  cancel(): void {
    this.#asking = undefined;
    this.#session.cancel();
  }

  #catchUp(): void {
    const [before, game] = [this.game, this.#session.game];
    if (game === before) return;
    this.game = game;
    this.status = this.#session.status;
    const moves = eventsOf(game, before.log.length).filter((event) => event.type === 'move');
    this.#onchange(moves, this.status !== 'playing' && game.point.id !== before.point.id);
  }
}
