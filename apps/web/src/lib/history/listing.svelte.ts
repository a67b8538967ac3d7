import { listGames, type Listing } from '$lib/storage/games.js';
import { on } from 'svelte/events';

const read = (): Promise<Listing | undefined> => listGames().catch(() => undefined);

let ahead: Promise<Listing | undefined> | undefined;

/** Starts to read the games for a page that is about to list them, so that the store works while its code loads. */
export function readAhead(route: string | null | undefined): void {
  ahead = route === '/history' || route === '/statistics' ? read() : undefined;
}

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
    const reading = ahead ?? read();
    ahead = undefined;
    this.current = await reading;
    this.unavailable = this.current === undefined;
  }
}
