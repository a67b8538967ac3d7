import type { BoardEvents } from './api.js';

/**
 * Sends an element's events in the order in which things happened. A listener may play a move of its own, and the
 * page must not hear of that move before it has heard all about the one before.
 */
export class Outbox {
  readonly #waiting: (() => void)[] = [];
  #sending: boolean = false;

  constructor(readonly target: EventTarget) {}

  /** @param onanswer Is told whether a listener called `preventDefault`. */
  add<Type extends keyof BoardEvents>(
    type: Type,
    detail: BoardEvents[Type]['detail'],
    onanswer?: (prevented: boolean) => void,
  ): void {
    const event = new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable: Boolean(onanswer) });
    this.#waiting.push(() => {
      this.target.dispatchEvent(event);
      onanswer?.(event.defaultPrevented);
    });
    // Whatever its cause does not send at once goes when the page's own script has finished.
    queueMicrotask(() => this.send());
  }

  send(): void {
    if (this.#sending) return;
    this.#sending = true;
    while (this.#waiting.length > 0) this.#waiting.shift()?.();
    this.#sending = false;
  }
}
