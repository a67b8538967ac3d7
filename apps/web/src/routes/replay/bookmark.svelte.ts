import { beforeNavigate } from '$app/navigation';
import type { Move } from '@patience/rules';
import { untrack } from 'svelte';
import { addressOf, type ReviewRequest } from './address.js';
import type { Opened } from './open.js';
import { rememberInTab, type Unkept } from './tab-store.js';

/** Writing a link takes time in step with the game, so a step waits for a pause, and in a huge game is not noted. */
const REST_MILLISECONDS: number = 400;
const HUGE_GAME_EVENTS: number = 10_000;

interface Shown extends Pick<Opened, 'replay' | 'notes' | 'unkept'> {
  /** The review that is open, if one is. */
  review(): ReviewRequest | undefined;
  /** The winning line of the latest review. */
  alternative(): readonly Move[] | undefined;
}

/** Keeps what is on show in the page's address, and asks before the player leaves changes that are kept nowhere. */
export class Bookmark {
  /** Only a game that is not stored has any such changes. */
  unkept: Unkept = $state();
  readonly #replay: Opened['replay'];
  readonly #notes: Opened['notes'];
  #linkable: boolean = true;
  #leaving: boolean = false;

  /** Call it while a component initialises. */
  constructor({ replay, notes, unkept, review, alternative }: Shown, onaddress: (address: URL) => void) {
    [this.#replay, this.#notes, this.unkept] = [replay, notes, unkept];
    const noteAddress = (): void => {
      const address = addressOf(replay, { saved: notes?.saved ?? false, review: review() });
      this.#linkable = address.hash !== '';
      onaddress(address);
    };

    if (!notes) {
      replay.onedit = ({ type, moves }) => {
        // The review finds its own line again.
        if (type === 'variation' && String(moves) === String(alternative())) return;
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
      void [replay.tree, review(), notes?.saved];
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
    const unlinked = this.unkept !== undefined && !this.#linkable;
    return !this.#leaving && (this.#replay.typing || this.#notes?.failed || this.unkept === 'comments' || unlinked);
  }
}
