import { gameAfter, historyOf, type AnyGame, type Command } from '@patience/engine';
import { isBuilder, isHome, parseMove, type Card } from '@patience/rules';
import { MAX_NESTING } from '../limits.js';
import { placeIn, placed, readAt, refuse, refuseAt } from '../read-error.js';
import type { Token } from './tokens.js';

/** Hears what a record holds besides its game. Without a listener, expectations are passed over like notes. */
export interface RecordListener {
  /** A record is about to be played. `text` is that of the whole file, and the offsets are in it. */
  begin(text: string, offset: number, tags: readonly Token[]): void;
  /** `game` stands where the expectation is written. If this refuses it, the reader gives the fault its place. */
  expect(token: Token, game: AnyGame): void;
}

/** Plays one record's moves through the engine. A variation becomes a jump back, its moves, and a jump forward. */
export class RecordReader {
  /** For each open variation, its offset, and the point from which the line that it branches from goes on. */
  private readonly open: { readonly offset: number; readonly resume: number }[] = [];
  /** Comments that open a variation, and belong to its first move. `undefined` once it has one. */
  private waiting: string[] | undefined;
  private resignation: Token | undefined;
  /** Expectations after `resign`, which is played last. */
  private readonly closing: Token[] = [];

  constructor(
    private readonly text: string,
    /** The game so far. */
    public game: AnyGame,
    private readonly listener?: RecordListener,
  ) {}

  take(token: Token): void {
    try {
      if (token.kind === 'fault') refuse(token.text);
      else if (token.kind === 'comment') this.comment(token.text);
      else if (token.kind === 'expect' && this.resignation && !this.game.resigned) this.closing.push(token);
      else if (token.kind === 'expect') this.listener?.expect(token, this.game);
      else if (this.resignation) refuse('the game is over: it was resigned', 'illegal');
      else if (token.kind === 'move') this.move(token.text);
      else if (token.kind === 'open') this.branch(token.offset);
      else if (token.kind === 'close') this.rejoin();
      else if (this.open.length > 0) refuse('only the main line can resign');
      else this.resignation = token;
    } catch (error) {
      throw placed(error, placeIn(this.text, token.offset), this.game);
    }
  }

  finish(start: number, undone: number): AnyGame {
    const unclosed = this.open.pop();
    if (unclosed) refuseAt(this.text, unclosed.offset, 'this variation has no closing )');
    const offset = this.resignation?.offset ?? start;
    readAt(this.text, offset, () => this.takeBack(undone), this.game);
    if (this.resignation) readAt(this.text, offset, () => this.perform({ type: 'resign' }), this.game);
    for (const token of this.closing) this.take(token);
    return this.game;
  }

  private perform(command: Command): void {
    this.game = gameAfter(this.game, command);
  }

  private move(move: string): void {
    if (this.isForcedAce(move)) return;
    this.perform({ type: 'move', move });
    this.flush();
  }

  /** An ace that went up by itself may be written down anyway. */
  private isForcedAce(text: string): boolean {
    const { rules, point } = this.game;
    const move = isBuilder(rules) && rules.forcedAces && /^a/i.test(text) ? parseMove(text) : undefined;
    return move?.endsWith('-f') === true && isHome(rules, point.position, move.slice(0, 2) as Card);
  }

  private comment(text: string): void {
    if (this.waiting) this.waiting.push(text);
    else this.perform({ type: 'comment', text });
  }

  private flush(): void {
    const { waiting } = this;
    this.waiting = undefined;
    waiting?.forEach((text) => this.comment(text));
  }

  private branch(offset: number): void {
    const { id: resume, parent } = this.game.point;
    if (parent === null || this.waiting) refuse('a variation must follow the move that it replaces');
    if (this.open.length >= MAX_NESTING) refuse(`variations nest at most ${MAX_NESTING} deep`, 'too-large');
    this.open.push({ resume, offset });
    this.perform({ type: 'jump', to: parent });
    this.waiting = [];
  }

  private rejoin(): void {
    const variation = this.open.pop();
    if (!variation) refuse('this ) closes no variation');
    this.perform({ type: 'jump', to: variation.resume });
    this.flush();
  }

  private takeBack(moves: number): void {
    if (moves === 0) return;
    const node = historyOf(this.game).at(-1 - moves);
    if (!node) refuse('the Undone header takes back more moves than the record has');
    this.perform({ type: 'jump', to: node.id });
  }
}
