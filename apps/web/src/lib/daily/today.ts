import { addDays, endOfDate, localDate } from '@patience/session';
import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';

/** A timer set for midnight would miss it after the device had slept, or changed its time zone. */
const LOOK_MILLISECONDS: number = 10_000;

const watch: () => void = createSubscriber((update) => {
  const [timer, stop] = [setInterval(update, LOOK_MILLISECONDS), on(document, 'visibilitychange', update)];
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

/** The dates whose deals can still be won in time, up to today. Yesterday is among them while it lasts further west. */
export function openDates(): string[] {
  const dates = [today()];
  while (Date.now() < endOfDate(addDays(dates[0], -1))) dates.unshift(addDays(dates[0], -1));
  return dates;
}
