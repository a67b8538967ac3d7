let keyboard: boolean = false;

globalThis.addEventListener?.('keydown', () => (keyboard = true), { capture: true });
globalThis.addEventListener?.('pointerdown', () => (keyboard = false), { capture: true });

/** Whether the last thing that the player pressed was a key. */
export function usesKeyboard(): boolean {
  return keyboard;
}
