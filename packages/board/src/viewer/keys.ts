import type { Replay } from './replay.svelte.js';

/** Steps or plays a replay by a key, unless the key already means something where it was pressed. */
export function steer(replay: Replay, event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.closest('input:not([type=range], [type=checkbox]), textarea, select, dialog')) return;
  const { depth } = replay.node;
  const to = { ArrowLeft: depth - 1, ArrowRight: depth + 1, Home: 0, End: Infinity }[event.key];
  if (to !== undefined) replay.seek(to);
  else if (event.key === ' ' && !target.closest('button, summary, [type=checkbox]')) replay.toggle();
  else return;
  event.preventDefault();
}
