import { beforeNavigate } from '$app/navigation';
import { untrack } from 'svelte';
import { addressOf } from './address.js';
import type { Opened } from './open.js';
import type { Reviewer } from './reviewer.svelte.js';
import { rememberInTab, type Unkept } from './tab-store.js';

/** Writing a link takes time in step with the game, so a step waits for a pause, and in a huge game is not noted. */
const REST_MILLISECONDS: number = 400;
const HUGE_GAME_EVENTS: number = 10_000;

/** Keeps what is on show in the page's address, and asks before the player leaves changes that are kept nowhere. */
export class Bookmark {
  /** Only a game that is not stored has any such changes. */
  unkept: Unkept = $state();
  readonly #opened: Opened;
  #linkable: boolean = true;
  #leaving: boolean = false;

  /** Call it while a component initialises. `reviewer` gives the review that was started last. */
  constructor(opened: Opened, reviewer: () => Reviewer | undefined, onaddress: (address: URL) => void) {
    [this.#opened, this.unkept] = [opened, opened.unkept];
    const { replay, notes } = opened;
    const noteAddress = (): void => {
      const address = addressOf(replay, { saved: notes?.saved ?? false, review: reviewer()?.request });
      this.#linkable = address.hash !== '';
      onaddress(address);
    };

    if (!notes) {
      replay.onedit = ({ type, moves }) => {
        // The review finds its own line again.
        if (type === 'variation' && String(moves) === String(reviewer()?.alternativeMoves)) return;
        this.unkept = type === 'comment' ? 'comments' : (this.unkept ?? 'variations');
      };
      let key: string | undefined;
      $effect(() => void (key = rememberInTab(replay.tree, this.unkept, key)));
    }

    // When the page itself is closing, cancelling has the browser ask.
    beforeNavigate(({ type, cancel }) => {
      if (type === 'leave' ? this.#atRisk : !this.mayLeave()) cancel();
    });

    // Anything but a step is written at once, so that a reload cannot lose it.
    $effect(() => {
      void [replay.tree, reviewer()?.request, notes?.saved];
      untrack(noteAddress);
    });

    $effect(() => {
      if (replay.playing || replay.scrubbing || replay.game.log.length > HUGE_GAME_EVENTS) return undefined;
      void [replay.node, replay.line];
      const timer = setTimeout(noteAddress, REST_MILLISECONDS);
      return () => clearTimeout(timer);
    });
  }

  mayLeave(): boolean {
    if (!this.#atRisk) return true;
    return (this.#leaving = confirm('Your variations and comments are not saved. Leave anyway?'));
  }

  /** Trying a move in somebody's game is too light a matter to ask about, as long as Back would bring it back. */
  get #atRisk(): boolean {
    const [{ replay, notes }, unlinked] = [this.#opened, this.unkept !== undefined && !this.#linkable];
    return !this.#leaving && (replay.typing || notes?.failed || this.unkept === 'comments' || unlinked);
  }
}
