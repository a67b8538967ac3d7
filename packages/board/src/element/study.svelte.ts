import { isRefusal, perform, statusOf, type Command, type AnyGame, type Status } from '@patience/engine';
import { PatienceError, type AnyPosition, type Move } from '@patience/rules';
import { Replay } from '../viewer/replay.svelte.js';
import type { BoardRefusal } from './api.js';

/** A game in the replay viewer, which takes the same commands as one in play. */
export class Study {
  readonly replay: Replay;
  /** Whether the reader has made a change that the page has not stored. */
  unsaved: boolean = $state(false);

  constructor(game: AnyGame, at: number | undefined, onedit: () => void) {
    this.replay = new Replay(game, at);
    this.replay.onedit = onedit;
  }

  get game(): AnyGame {
    return this.replay.game;
  }

  /** A replay runs no machine to ask. */
  get status(): Status {
    return statusOf(this.game);
  }

  get position(): AnyPosition {
    return this.replay.node.position;
  }

  get moves(): number {
    return this.replay.node.depth;
  }

  send(command: Command & { type: 'move' | 'undo' | 'redo' }): BoardRefusal | undefined {
    if (command.type === 'move') return this.#play(command);
    const to = this.moves + (command.type === 'undo' ? -1 : 1);
    if (this.replay.line[to]) return this.seek(to);
    return { code: `nothing-to-${command.type}`, message: `there is no move to ${command.type}` };
  }

  seek(moves: number): undefined {
    this.replay.seek(moves);
  }

  #play(command: Command): BoardRefusal | undefined {
    // The engine reads a move however it is spelled.
    const after = perform(this.replay.gameFromHere(), command);
    if (isRefusal(after)) return after;
    try {
      this.replay.play(after.point.move as Move);
      return undefined;
    } catch (error) {
      if (error instanceof PatienceError) return { code: error.code, message: error.message };
      throw error;
    }
  }
}
