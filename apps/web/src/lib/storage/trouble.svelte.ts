/** Why the store has refused: it has no room, a newer release has upgraded it, or the browser gives no reason. */
export type Trouble = 'full' | 'newer' | 'unavailable';

export function troubleOf(error: unknown): Trouble {
  const name = (error as Error | null)?.name;
  if (name === 'QuotaExceededError') return 'full';
  return name === 'VersionError' ? 'newer' : 'unavailable';
}

/** The cause of each trouble, as a clause. */
export const CAUSES: Readonly<Record<Trouble, string>> = {
  full: 'this browser’s storage is full',
  newer: 'a newer Patience has stored your games, so close all of its tabs and open it again',
  unavailable: 'this browser’s storage is unavailable',
};

/** Whether the store is slow to open, and what went wrong when it was last read. */
export const storeStatus: { waiting: boolean; trouble: Trouble | undefined } = $state({
  waiting: false,
  trouble: undefined,
});
