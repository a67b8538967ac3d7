// Every tab is told what any has written to the store, or has left in a rescue copy.
import { on } from 'svelte/events';
import type { Summary } from './summary.js';

export interface Change {
  /** There is none if any game may have changed. */
  readonly id?: string;
  /** There is none if the game was deleted. */
  readonly summary?: Summary;
}

/** Starts the names of rescue copies in localStorage. The game's id comes next. */
export const RESCUED: string = 'unsaved.';

const NAME: string = 'patience.games';
const sender: BroadcastChannel = new BroadcastChannel(NAME);

export function announceChange(change: Change): void {
  sender.postMessage(change);
}

/** Listens, to this tab too, until the returned function is called. */
export function onStoreChange(listener: (change: Change) => void): () => void {
  const receiver = new BroadcastChannel(NAME);
  receiver.onmessage = ({ data }: MessageEvent<Change>) => listener(data);
  // A page that closes before its write is done never announces it. Its rescue copy is the only sign.
  const stop = on(window, 'storage', ({ key }) => key?.includes(RESCUED) && listener({}));
  return () => {
    receiver.close();
    stop();
  };
}
