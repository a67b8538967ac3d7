import { rescueUnsaved } from '$lib/storage/rescue.js';
import type { Saver } from '$lib/storage/saver.svelte.js';
import { isTimed, timePlayed } from '$lib/storage/summary.js';
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { PlayTime } from './play-time.js';

/**
 * A game's timer. It runs while the game is being played and the page is in sight, and is saved every second.
 * It never reads the date, so a change of the system's clock does not move it.
 */
export class Clock {
  readonly #saver: Saver;
  readonly #time: PlayTime;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Call it while a component initialises. */
  constructor(saver: Saver) {
    this.#saver = saver;
    this.#time = new PlayTime(timePlayed(saver.summary));
    const timed = $derived(isTimed(saver.summary));

    $effect(() => this.#time.catchUp(timePlayed(saver.summary), performance.now()));
    $effect(() => (timed ? untrack(() => this.#runWhileInSight()) : undefined));
  }

  now(): number {
    return this.#time.at(performance.now());
  }

  /** Runs until the returned function is called. */
  #runWhileInSight(): () => void {
    const leave = (): void => {
      this.#stop();
      rescueUnsaved();
    };
    const look = (): void => (document.visibilityState === 'hidden' ? leave() : this.#tick());
    const listeners = [
      on(document, 'visibilitychange', look),
      on(document, 'freeze', leave),
      on(document, 'resume', look),
      on(window, 'pagehide', leave),
      on(window, 'pageshow', look),
    ];
    look();
    return () => {
      for (const off of listeners) off();
      this.#stop();
    };
  }

  #tick(): void {
    this.#time.start(performance.now());
    const now = this.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#tick(), 1000 - (now % 1000));
    this.#saver.note({ clock: now });
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#time.stop(performance.now());
    this.#saver.note({ clock: this.now() });
  }
}
