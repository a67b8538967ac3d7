export type Fault = 'crash' | 'timeout' | 'bad-answer' | 'illegal-move' | 'move-limit';

/** Something that a bot did, or failed to do, which loses it the game. */
export class Forfeit extends Error {
  constructor(
    readonly fault: Fault,
    message: string,
  ) {
    super(message);
  }
}
