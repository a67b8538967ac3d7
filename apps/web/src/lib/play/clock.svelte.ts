import { rescueUnsaved } from '$lib/storage/rescue.js';
import type { Saver } from '$lib/storage/saver.svelte.js';
import { isTimed, timePlayed } from '$lib/storage/summary.js';
import { PlayClock } from '@patience/session';
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import type { Pause } from './pause.svelte.js';

/** Runs a clock while the page is in sight, and saves it every second, until the returned function is called. */
function runWhileInSight(clock: PlayClock, saver: Saver): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tick = (): void => {
    clock.start();
    const now = clock.now();
    clearTimeout(timer);
    timer = setTimeout(tick, 1000 - (now % 1000));
    saver.note({ clock: now });
  };
  const stop = (): void => {
    clearTimeout(timer);
    clock.stop();
    saver.note({ clock: clock.now() });
  };
  const leave = (): void => {
    stop();
    rescueUnsaved();
  };
  const look = (): void => (document.visibilityState === 'hidden' ? leave() : tick());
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
    stop();
  };
}

/** A stored game's clock, kept in step with other tabs. Call it while a component initialises. */
export function savedClock(saver: Saver, pause: Pause): PlayClock {
  const clock = new PlayClock(saver.game, () => performance.now());
  const timed = $derived(isTimed(saver.summary) && !pause.on);
  $effect(() => clock.catchUp(timePlayed(saver.summary)));
  $effect(() => (timed ? untrack(() => runWhileInSight(clock, saver)) : undefined));
  return clock;
}
