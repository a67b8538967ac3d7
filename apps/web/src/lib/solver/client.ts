import { connectAdviser } from '@patience/session/worker';
import type { Jobs } from './worker.js';

/** In an effect, give `ask` Svelte's `getAbortSignal()`, and no answer outlives its position. */
export const { adviser, ask } = connectAdviser<Jobs>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);
