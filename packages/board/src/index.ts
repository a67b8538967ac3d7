export { default as CardBack } from './art/CardBack.svelte';
export { default as CardFace } from './art/CardFace.svelte';
export { guardDoubleTaps } from './table/double-tap.js';
export type { Revealed } from './table/placement.js';
export { TABLE_SHORTCUTS, type Shortcut } from './table/shortcuts.js';
export { default as Table, type TableProps } from './table/Table.svelte';
export { Replay, type Pace } from './viewer/replay.svelte.js';
export { default as ReplayViewer, type ReplayViewerProps } from './viewer/ReplayViewer.svelte';
