import { onStoreChange } from '$lib/storage/tabs.js';
import { on } from 'svelte/events';

/** What the store holds, read again whenever the player comes back from another tab or window. */
export class LiveListing<Listed> {
  current: Listed | undefined = $state.raw();
  /** Whether `current` is only the preview. */
  partial: boolean = $state(false);
  readonly #read: () => Promise<Listed>;
  #stale: boolean = false;

  /**
   * Call it while a component initialises.
   * @param preview Gives something to show while `read` is at work.
   */
  constructor(read: () => Promise<Listed>, preview?: () => Promise<Listed>) {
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

  async #show(read: () => Promise<Listed>): Promise<void> {
    [this.current, this.partial] = [await read(), read !== this.#read];
  }
}
