import { isRefusal, perform, statusOf, type Command, type Status } from '@patience/engine';
import { PatienceError, type AnyPosition, type Move } from '@patience/rules';
import { Replay } from '../viewer/replay.svelte.js';
import type { BoardRefusal } from './api.js';

/** A replay that takes the same commands as a game in play. */
export class Study extends Replay {
  /** Whether the reader has made a change that the page has not stored. */
  unsaved: boolean = $state(false);

  /** A replay runs no machine to ask. */
  get status(): Status {
    return statusOf(this.game);
  }

  get position(): AnyPosition {
    return this.node.position;
  }

  get moves(): number {
    return this.node.depth;
  }

  send(command: Command & { type: 'move' | 'undo' | 'redo' }): BoardRefusal | undefined {
    if (command.type === 'move') return this.#move(command);
    const to = this.moves + (command.type === 'undo' ? -1 : 1);
    if (this.line[to]) return void this.seek(to);
    return { code: `nothing-to-${command.type}`, message: `there is no move to ${command.type}` };
  }

  #move(command: Command): BoardRefusal | undefined {
    // The engine reads a move however it is spelled.
    const after = perform(this.gameFromHere(), command);
    if (isRefusal(after)) return after;
    try {
      return void this.play(after.point.move as Move);
    } catch (error) {
      if (error instanceof PatienceError) return { code: error.code, message: error.message };
      throw error;
    }
  }
}
