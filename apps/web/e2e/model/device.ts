// A device whose time moves only when the test says so, and whose disk can fill up. Every tab sees the same device.
import type { BrowserContext } from '@playwright/test';
import type { Host } from './host.js';

/** Runs in the page. The state is in a cookie because all tabs see a cookie change at the same instant. */
function install() {
  if (location.protocol !== 'http:') return;
  const read = (name: string) => Number(new RegExp(`${name}=(\\d+)`).exec(document.cookie)![1]);
  const now = () => read('now');
  const opened = now();
  performance.now = () => now() - opened;
  window.Date = new Proxy(Date, {
    construct: (Real, args) => Reflect.construct(Real, args.length > 0 ? args : [now()]),
    get: (Real, name) => (name === 'now' ? now : Reflect.get(Real, name)),
  });
  // A seed must give the same new deals on every run.
  Math.random = () => Math.abs(Math.sin(now()));

  // Timers still run in real time. Those that a leap has passed are run at once.
  const waiting = new Map<number, { due: number; run: () => void }>();
  const { setTimeout: set, clearTimeout: clear } = window;
  const clearTimeout = (id: number) => void (waiting.delete(id), clear(id));
  function setTimeout(callback: (...args: unknown[]) => void, delay = 0, ...args: unknown[]) {
    const run = () => (clearTimeout(id), callback(...args));
    const id = set(run, delay);
    waiting.set(id, { due: now() + delay, run });
    return id;
  }
  Object.assign(window, { setTimeout, clearTimeout });
  addEventListener('leap', () => {
    for (const [id, { due, run }] of [...waiting]) if (due <= now() && waiting.has(id)) run();
  });

  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    if (read('full')) throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    return put.apply(this, args);
  };
}

export class Device {
  full = false;
  offline = false;

  private constructor(
    readonly context: BrowserContext,
    readonly host: Host,
  ) {}

  static async start(context: BrowserContext, host: Host, now: number) {
    const device = new Device(context, host);
    await context.addInitScript(install);
    await device.setTime(now);
    await device.setFull(false);
    return device;
  }

  async setTime(now: number) {
    await this.#set('now', now);
    await Promise.all(this.context.pages().map((page) => page.evaluate(() => dispatchEvent(new Event('leap')))));
  }

  setFull(full: boolean) {
    return this.#set('full', Number((this.full = full)));
  }

  setOffline(offline: boolean) {
    this.host.reachable = !offline;
    return this.context.setOffline((this.offline = offline));
  }

  #set(name: string, value: number) {
    return this.context.addCookies([{ name, value: String(value), domain: 'localhost', path: '/' }]);
  }
}
