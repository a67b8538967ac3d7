/** Two taps nearer than this, in pixels, were aimed at one thing. */
const SAME_PLACE: number = 24;
/** Nobody can read something new and answer it in less time than this. */
const READING_MS: number = 500;

/**
 * Whether a tap or click only repeats the one before it, as many people's do by habit. The browser counts a mouse's
 * clicks, but not a finger's taps.
 */
export function repeats(first: MouseEvent | undefined, second: MouseEvent, within: number): boolean {
  if (!first || second.timeStamp - first.timeStamp > within) return false;
  if (Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) >= SAME_PLACE) return false;
  return second.type === 'click' ? second.detail > 1 : (second as PointerEvent).pointerType === 'touch';
}

/** The whole table is one control, since it tells double taps from fast play by itself. */
function controlOf(target: Element): Element | null {
  return target.closest('[role=application]') ?? target.closest('a, button, input, label, summary, dialog');
}

/**
 * Stops the second half of a double tap or click from working whatever the first half put in its way, such as a
 * dialog, or the card under a button that has gone. A control may still be pressed twice, unless it is a link or
 * has `data-once`. Returns a function that takes the guard away.
 */
export function guardDoubleTaps(area: EventTarget): () => void {
  let first: { readonly event: PointerEvent; readonly control: Element | null } | undefined;
  let press: { readonly event: PointerEvent; readonly control: Element | null; stopped: boolean } | undefined;

  function stopIfStray(event: MouseEvent): void {
    if (!press) return;
    const { control } = press;
    const pressedTwice = control === first?.control && !control?.matches('a, [data-once]');
    press.stopped ||= !pressedTwice && repeats(first?.event, event, READING_MS);
    if (!press.stopped) return;
    event.stopPropagation();
    event.preventDefault();
  }

  const guarding = new AbortController();
  const listen = (type: string, listener: (event: PointerEvent) => void): void =>
    area.addEventListener(type, listener as EventListener, { capture: true, signal: guarding.signal });

  listen('pointerdown', (event) => {
    if (!press?.stopped) first = press;
    const control = controlOf(event.target as Element);
    press = { event, control, stopped: false };
    stopIfStray(event);
  });
  // A click with no count comes from a keyboard or a screen reader.
  listen('click', (event) => event.detail > 0 && stopIfStray(event));
  return () => guarding.abort();
}
