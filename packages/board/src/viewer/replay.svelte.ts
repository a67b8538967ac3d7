import { isRefusal, newGame, perform, type AnyGame, type Move } from '@patience/engine';
import { applyEdit, buildTree, cursorAt, movesTo, nodesAlong, seek } from '@patience/replay';
import type { Cursor, Edit, Tree, TreeNode } from '@patience/replay';

/** A multiple of the usual speed, or the pace at which the game was played. */
export type Pace = number | 'original';

/** A comment that is being typed. It keeps to the move on which it was begun, wherever the viewer goes meanwhile. */
interface Draft {
  readonly moves: readonly Move[];
  readonly text: string;
  /** The comment that it is an edit of. */
  readonly replaces?: string;
}

const USUAL_PAUSE_MS: number = 800;
/** At the original pace, autoplay's moves share one time, and a long think is not worth sitting through. */
const SHORTEST_PAUSE_MS: number = 150;
const LONGEST_PAUSE_MS: number = 10_000;

/** What a replay viewer shows: a game, a place in its tree, and how it is being played back. */
export class Replay {
  #cursor: Cursor;
  /** Whether the moves are being played back. Going anywhere by hand pauses. */
  playing: boolean = $state(false);
  /** True while the scrubber is on the move, as opposed to taking a single step. Put off costly work until it rests. */
  scrubbing: boolean = $state(false);
  pace: Pace = $state(1);
  /** Gets each change to the variations and comments, so that a page can store it. */
  onedit: ((edit: Edit) => void) | undefined;
  /** Moves that cannot be deleted, besides those of the main line. */
  played: Tree | undefined;
  /** What is in the viewer's comment box. */
  draft: Draft | undefined = $state.raw();

  /** The game's tree. It changes only when its variations or comments do. */
  readonly tree: Tree;
  /** The line being followed, from the deal to its end. */
  readonly line: readonly TreeNode[];
  /** The position on the table. */
  readonly node: TreeNode;

  /** Opens a game after a number of moves, or takes up a cursor where it stands. */
  constructor(game: AnyGame | Cursor, at: number = 0) {
    this.#cursor = $state.raw('tree' in game ? game : seek(cursorAt(buildTree(game)), Math.trunc(at) || 0));
    this.tree = $derived(this.#cursor.tree);
    this.line = $derived(this.#cursor.line);
    this.node = $derived(this.#cursor.node);
  }

  /** The game, with the variations and comments added here. */
  get game(): AnyGame {
    return this.tree.game;
  }

  /** Whether words have been typed that are not yet in the game. */
  get typing(): boolean {
    return Boolean(this.draft?.text.trim()) && this.draft?.text !== this.draft?.replaces;
  }

  /** How many moves the line being followed shares with the main line. */
  get sharedDepth(): number {
    return this.line.findLastIndex((node) => this.tree.mainLine[node.depth] === node);
  }

  /** How long playback waits before the next move, in milliseconds; `undefined` at the end of the line. */
  get pause(): number | undefined {
    const next = this.line.at(this.node.depth + 1);
    if (!next) return undefined;
    if (this.pace !== 'original') return USUAL_PAUSE_MS / this.pace;
    if (next.at === undefined || this.node.at === undefined) return USUAL_PAUSE_MS;
    return Math.min(Math.max(next.at - this.node.at, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS);
  }

  /** Goes to the position after this many moves of the line, stopping at either end. */
  seek(depth: number): void {
    this.playing = false;
    this.#cursor = seek(this.#cursor, depth);
  }

  /** Goes to any node, and follows the line through it. */
  enter(node: TreeNode): void {
    this.playing = false;
    this.#cursor = cursorAt(this.tree, node);
  }

  /** Follows the line of these moves, for as far as the tree has it, and goes to a depth on it. */
  follow(moves: readonly Move[], depth: number): void {
    this.enter(nodesAlong(this.tree, moves).at(-1) as TreeNode);
    this.seek(depth);
  }

  /** Plays or pauses. From the end of the line, play starts again at the deal. */
  toggle(): void {
    if (!this.playing && this.pause === undefined) this.seek(0);
    this.playing = !this.playing && this.pause !== undefined;
  }

  /** One step of playback. */
  advance(): void {
    this.#cursor = seek(this.#cursor, this.node.depth + 1);
    if (this.pause === undefined) this.playing = false;
  }

  /**
   * Makes a move, with any more as the line that follows it. Whatever was never played here becomes a variation.
   * @throws PatienceError if one is illegal.
   */
  play(...moves: readonly Move[]): void {
    const { depth } = this.node;
    const line = [...movesTo(this.node), ...moves];
    this.edit({ type: 'variation', moves: line });
    this.follow(line, depth + 1);
  }

  /** Adds, changes or deletes a variation or a comment. @throws PatienceError if it is illegal or too long. */
  edit(edit: Edit): void {
    const tree = applyEdit(this.tree, edit, this.played);
    if (tree === this.tree) return;
    this.#show(tree);
    this.onedit?.(edit);
  }

  /** Notes in the game that its player has had help. */
  markAssisted(): void {
    const marked = this.game.assisted ? undefined : perform(this.game, { type: 'assist' });
    if (marked && !isRefusal(marked)) this.#show(buildTree(marked));
  }

  /** A new game that stands at the position on the table, and knows nothing of what followed. */
  gameFromHere(): AnyGame {
    const { rules, start } = this.game;
    const dealt = newGame(rules, start.deal ?? start.cards);
    return movesTo(this.node).reduce((game, move) => perform(game, { type: 'move', move }) as AnyGame, dealt);
  }

  /** Finds the same line and place in a new tree, or as much of them as it still has. */
  #show(tree: Tree): void {
    const line = nodesAlong(tree, movesTo(this.line[this.line.length - 1]));
    const end = line[line.length - 1];
    this.#cursor = seek(cursorAt(tree, end), Math.min(this.node.depth, end.depth));
  }
}
