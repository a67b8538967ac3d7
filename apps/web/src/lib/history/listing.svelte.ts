import { listGames, type Listing } from '$lib/storage/games.js';
import { onStoreChange } from '$lib/storage/tabs.js';
import { on } from 'svelte/events';

type Reader = () => Promise<Listing>;

let ahead: Promise<Listing> | undefined;

/** Starts to read every game for the statistics, so that the store works while their page's code loads. */
export function readAhead(wanted: boolean): void {
  ahead = wanted ? listGames() : undefined;
}

export function allGames(): Promise<Listing> {
  const reading = ahead ?? listGames();
  ahead = undefined;
  return reading;
}

/** Stored games, read again whenever the player comes back from another tab or window. */
export class LiveListing {
  current: Listing | undefined = $state.raw();
  /** Whether `current` is only the preview. */
  partial: boolean = $state(false);
  readonly #read: Reader;
  #stale: boolean = false;

  /**
   * Call it while a component initialises.
   * @param preview Gives something to show while `read` is at work.
   */
  constructor(read: Reader, preview?: Reader) {
    this.#read = read;
    void (preview ? this.#show(preview).then(() => this.refresh()) : this.refresh());
    $effect(() => on(document, 'visibilitychange', () => document.hidden || void this.refresh()));
    // A window beside the table is never hidden. It cannot read again at each change, since the clock makes one a second.
    $effect(() => onStoreChange(() => (this.#stale = true)));
    $effect(() => on(window, 'focus', () => this.#stale && void this.refresh()));
  }

  refresh(): Promise<void> {
    this.#stale = false;
    return this.#show(this.#read);
  }

  async #show(read: Reader): Promise<void> {
    [this.current, this.partial] = [await read(), read !== this.#read];
  }
}
