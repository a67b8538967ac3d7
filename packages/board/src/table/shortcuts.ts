/** A key, or a few alike, and what it does, for a help page. */
export interface Shortcut {
  readonly keys: string;
  readonly action: string;
}

/** The keys that work while focus is in the table. */
export const TABLE_SHORTCUTS: readonly Shortcut[] = [
  { keys: '← →', action: 'Go from pile to pile, or among the places for a held card' },
  { keys: '↑ ↓', action: 'Go along a column, the fanned waste or the rows of a pyramid, or to the other piles' },
  { keys: 'Enter', action: 'Send the card to its best place, or draw from the stock' },
  { keys: 'Space', action: 'Pick the card up, or put it down here' },
  { keys: '1–9, 0', action: 'Move the card to that column (0 is column 10)' },
  { keys: 'F', action: 'Move the card to its foundation' },
  { keys: 'C', action: 'Move the card to a free cell' },
  { keys: 'D', action: 'Draw from the stock, or turn the waste over when it is empty' },
  { keys: 'Esc', action: 'Put a held card back' },
];
