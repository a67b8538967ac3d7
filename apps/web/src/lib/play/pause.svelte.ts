import { readLocal, writeLocal } from '$lib/storage/local.js';
import { on } from 'svelte/events';
import * as v from 'valibot';

/** A game may be left paused for good, so only this many are remembered. */
const REMEMBERED: number = 20;

const pausedAttempts = (): string[] => readLocal('paused', v.array(v.string())) ?? [];

/** Whether the player has paused an attempt. That lasts through a reload, and holds in every tab that shows it. */
export class Pause {
  #on: boolean = $state(false);
  readonly #attempt: string;

  /** Call it while a component initialises. */
  constructor(attempt: string) {
    this.#attempt = attempt;
    const look = (): void => void (this.#on = pausedAttempts().includes(attempt));
    look();
    $effect(() => on(window, 'storage', look));
    // A tab that was frozen may have missed the change.
    $effect(() => on(document, 'visibilitychange', look));
  }

  get on(): boolean {
    return this.#on;
  }

  set on(paused: boolean) {
    if (paused === this.#on) return;
    const others = pausedAttempts().filter((attempt) => attempt !== this.#attempt);
    writeLocal('paused', paused ? [...others, this.#attempt].slice(-REMEMBERED) : others);
    this.#on = paused;
  }
}
