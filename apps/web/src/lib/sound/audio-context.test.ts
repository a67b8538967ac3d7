import { expect, test, vi } from 'vitest';
import { audioContext } from './audio-context.js';

class FakeContext {
  state = 'suspended';
  onstatechange: (() => void) | null = null;
  close = vi.fn();

  become(state: string) {
    this.state = state;
    this.onstatechange?.();
  }
}
vi.stubGlobal('AudioContext', FakeContext);
vi.stubGlobal('document', new EventTarget());

const current = () => audioContext() as unknown as FakeContext;

test.each([
  ['a call', () => current().become('interrupted')],
  ['a spell in the background', () => document.dispatchEvent(new Event('visibilitychange'))],
])('one context is kept until %s, and then replaced', (_, interrupt) => {
  const first = current();
  first.become('running');
  expect(current()).toBe(first);
  interrupt();
  expect(first.close).toHaveBeenCalledOnce();
  expect(current()).not.toBe(first);
});
