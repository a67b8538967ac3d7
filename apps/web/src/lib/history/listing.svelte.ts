import { listGames, type Listing } from '$lib/storage/games.js';
import { on } from 'svelte/events';

/** The stored games, read again whenever the player comes back from another tab. */
export class LiveListing {
  current: Listing | undefined = $state.raw();
  unavailable: boolean = $state(false);

  /** Call it while a component initialises. */
  constructor() {
    void this.refresh();
    $effect(() => on(document, 'visibilitychange', () => document.hidden || void this.refresh()));
  }

  async refresh(): Promise<void> {
    this.current = await listGames().catch(() => undefined);
    this.unavailable = this.current === undefined;
  }
}
