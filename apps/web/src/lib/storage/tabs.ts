// Every tab is told what any has written to the store.
import type { Summary } from './summary.js';

export interface Change {
  readonly id: string;
  /** There is none if the game was deleted. */
  readonly summary?: Summary;
}

const NAME: string = 'patience.games';
const sender: BroadcastChannel = new BroadcastChannel(NAME);

export function announceChange(change: Change): void {
  sender.postMessage(change);
}

/** Listens, to this tab too, until the returned function is called. */
export function onStoreChange(listener: (change: Change) => void): () => void {
  const receiver = new BroadcastChannel(NAME);
  receiver.onmessage = ({ data }: MessageEvent<Change>) => listener(data);
  return () => receiver.close();
}
