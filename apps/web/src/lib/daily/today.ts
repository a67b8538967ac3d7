import { localDate } from '@patience/session';
import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';

/** A timer set for midnight would miss it after the device had slept, or changed its time zone. */
const LOOK_MILLISECONDS: number = 10_000;

const watch: () => void = createSubscriber((update) => {
  let known = localDate(Date.now());
  function look(): void {
    if (known === localDate(Date.now())) return;
    known = localDate(Date.now());
    update();
  }
  const [timer, stop] = [setInterval(look, LOOK_MILLISECONDS), on(document, 'visibilitychange', look)];
  return () => {
    clearInterval(timer);
    stop();
  };
});

/** The date on the player's own calendar, as `YYYY-MM-DD`. Whatever shows it is drawn again when it changes. */
export function today(): string {
  watch();
  return localDate(Date.now());
}
