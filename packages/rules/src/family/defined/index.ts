// A family's positions and actions, for writing a search. Everything else is better served by the main entry.
export { actionsIn, afterAction, draftOf, makeAction, movesIn, settleDraft, writeAction } from './actions.js';
export { positionBehind, unseenCards } from './position.js';
