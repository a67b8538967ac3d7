import { sentence } from '$lib/words.js';
import { describeFailure } from '@patience/replay';
import { onDestroy } from 'svelte';

/** Slow work that the player waits for. Starting more drops what is under way, and so does leaving. */
export class Job {
  busy: boolean = $state(false);
  /** Why the last work failed, as a sentence. */
  failure: string | undefined = $state();
  #running: AbortController | undefined;

  /** Call it while a component initialises. */
  constructor() {
    onDestroy(() => this.#running?.abort());
  }

  /** @param use Gets the work's result, unless that has been dropped. */
  async run<Result>(work: (signal: AbortSignal) => Promise<Result>, use?: (result: Result) => unknown): Promise<void> {
    this.stop();
    const { signal } = (this.#running = new AbortController());
    this.busy = true;
    try {
      const result = await work(signal);
      if (!signal.aborted) use?.(result);
    } catch (error) {
      if (!signal.aborted) this.failure = sentence(describeFailure(error));
    }
    if (!signal.aborted) this.busy = false;
  }

  stop(): void {
    this.#running?.abort();
    [this.busy, this.failure] = [false, undefined];
  }
}
