export type Action = 'undo' | 'redo' | 'hint' | 'draw' | 'pause' | 'new' | 'menu' | 'keys' | 'table' | 'dismiss';

const ACTIONS: Readonly<Partial<Record<string, Action>>> = {
  z: 'undo',
  y: 'redo',
  h: 'hint',
  d: 'draw',
  b: 'pause',
  n: 'new',
  m: 'menu',
  '?': 'keys',
  escape: 'dismiss',
};

export function actionFor({ key, ctrlKey, metaKey, altKey, shiftKey, repeat }: KeyboardEvent): Action | undefined {
  if (altKey) return undefined;
  const plain = key.startsWith('Arrow') ? 'table' : ACTIONS[key.toLowerCase()];
  // A key that is held down must not run through the stock, play the game by hints, or deal or pause again and again.
  if (repeat && plain && ['draw', 'hint', 'new', 'pause'].includes(plain)) return undefined;
  if (!ctrlKey && !metaKey) return plain;
  // Of the browser's own combinations, only those for undo and redo are taken.
  if (plain === 'undo') return shiftKey ? 'redo' : 'undo';
  return plain === 'redo' && ctrlKey ? 'redo' : undefined;
}
