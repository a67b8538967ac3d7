export { cursorAt, seek, step, type Cursor } from './cursor.js';
export { MAX_LENGTH, MAX_NESTING } from './limits.js';
export { formatLink, isLink, readLink, type Shared } from './link/link.js';
export { formatLog, replayEvents } from './log.js';
export { ReadError, type Place } from './read-error.js';
export { readGame, readGames } from './read.js';
export { formatRecord } from './record/format.js';
export type { RecordDefaults } from './record/headers.js';
export { buildTree, type Tree, type TreeNode } from './tree.js';
