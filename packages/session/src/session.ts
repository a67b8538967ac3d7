import { ancestorAt, startGame, statusOf } from '@patience/engine';
import type { AnyGame, Command, Game, GameActor, GameRefusal, Status } from '@patience/engine';
import { PatienceError, viewOf, type AnyRules, type Rules } from '@patience/rules';
import { findWayBack, moveTo, recentViews } from './advice.js';
import type { Adviser, Hint, MoveOdds, Solver, Verdict, WayBack } from './advice.js';

export interface SessionOptions {
  /** Without one the game can be played, but no question asked. */
  readonly adviser?: Adviser;
  /** Gives each command its time. Without one the log has no times. */
  readonly clock?: { now(): number };
  readonly autoplay?: boolean;
  /** Whether the player sees the standard score, so that a sure win must not finish itself at a cost in points. */
  readonly keepsScore?: boolean;
  /** The `losing` of an earlier session of this game. */
  readonly losing?: readonly number[];
}

/** Each topic has at most one question open. A hint and going back are both `help`. */
type Topic = 'help' | 'odds' | 'dead-end' | 'verdict';

const VERDICT_NODES: number = 3_000_000;

/** Every move cancels a question, and a new error each time would cost the move a stack trace. */
const CANCELLED: DOMException = new DOMException('the question was cancelled', 'AbortError');

/** A lost game is unfinished too, since its moves can be undone. */
export function isUnfinished(game: AnyGame): boolean {
  return !game.resigned && statusOf(game) !== 'won';
}

/**
 * One player at one game. A question to the adviser is about the position in which it is asked: if that changes
 * first, the question has no effect and rejects with an `AbortError`.
 */
export class GameSession<R extends AnyRules = Rules> {
  /** The game's machine, to listen to. Commands go through `send`. */
  readonly actor: GameActor<R>;
  readonly #options: SessionOptions;
  readonly #questions: Map<Topic, AbortController> = new Map();
  #losing: readonly number[];

  constructor(game: Game<R>, options: SessionOptions = {}) {
    this.#options = options;
    this.#losing = options.losing ?? [];
    const autoFinish = options.keepsScore ? 'if-free' : true;
    this.actor = startGame(game.rules, { game, autoplay: options.autoplay, autoFinish });
    this.actor.on('appended', ({ event }) => event.type === 'assist' || event.type === 'comment' || this.cancel());
  }

  get game(): Game<R> {
    return this.actor.getSnapshot().context.game;
  }

  /** The state that the machine is in. It has always left `settling` by the time anyone can look. */
  get status(): Status {
    return this.actor.getSnapshot().value as Status;
  }

  /** The moves that going back has shown to lose, as the ids of the points that they led to. Hints pass over them. */
  get losing(): readonly number[] {
    return this.#losing;
  }

  /** Whether, after each move, safe cards go home and a sure win finishes. */
  get autoplay(): boolean {
    return this.actor.getSnapshot().context.autoplay;
  }

  set autoplay(enabled: boolean) {
    this.actor.send({ type: 'autoplay', enabled });
  }

  /** Carries out a command, or returns why it is refused. */
  send(command: Command): GameRefusal | undefined {
    let refusal: GameRefusal | undefined;
    const listener = this.actor.on('refused', (refused) => (refusal = refused.refusal));
    this.actor.send({ ...command, at: this.#options.clock?.now() });
    listener.unsubscribe();
    return refusal;
  }

  /** A move and its reason, from the cards that the player can see. */
  async hint(): Promise<Hint> {
    const hint = await this.#ask('help', (solver) => solver.hint(...this.#seen(solver)));
    this.#markAssisted();
    return hint;
  }

  /** The moves worth a thought, the hint's first, each with its chance. An adviser without `oddsOf` gives none. */
  async odds(): Promise<readonly MoveOdds[]> {
    const odds = await this.#ask('odds', (solver) => solver.oddsOf?.(...this.#seen(solver)) ?? []);
    if (odds.length > 0) this.#markAssisted();
    return odds;
  }

  /** Goes back to the last position that is proved winnable, if any is. @throws PatienceError after resigning. */
  async goBack(): Promise<WayBack | undefined> {
    const way = await this.#ask('help', findWayBack);
    if (!way) return undefined;
    const left = this.game.point;
    this.#markAssisted();
    const refusal = way.undone.length > 0 && this.send({ type: 'jump', to: way.point.id });
    if (refusal) throw new PatienceError('illegal', refusal.message);
    if (way.lostBy) this.#losing = [...this.#losing, ancestorAt(this.game, left, way.point.depth + 1).id];
    return way;
  }

  /** Whether moves are left, but the visible cards prove that they cannot win. It does not count as help. */
  isDeadEnd(): Promise<boolean> {
    return this.#ask(
      'dead-end',
      (solver, game) => this.status === 'playing' && solver.isDeadEnd(game.rules, viewOf(game.point.position)),
    );
  }

  /** Whether the game can still be won, with every card known. */
  async verdict(): Promise<Verdict> {
    const { verdict } = await this.#ask('verdict', (solver, { rules, point }) =>
      solver.solve(rules, point.position, { nodes: VERDICT_NODES, shorten: false }),
    );
    if (verdict !== 'unknown') this.#markAssisted();
    return verdict;
  }

  /** Drops the open question on a topic, or all of them. */
  cancel(topic?: Topic): void {
    for (const [asked, question] of this.#questions) if (asked === (topic ?? asked)) question.abort(CANCELLED);
  }

  /** All that the player knows, as a hint takes it. */
  #seen({ viewsNeeded }: Solver): Parameters<Solver['hint']> {
    const { game } = this;
    return [game.rules, ...recentViews(game, viewsNeeded), this.#losing.flatMap((id) => moveTo(game, id))];
  }

  async #ask<Value>(topic: Topic, question: (solver: Solver, game: AnyGame) => Value | Promise<Value>): Promise<Value> {
    if (!this.#options.adviser) throw new Error('this session was given no adviser');
    this.cancel(topic);
    const asking = new AbortController();
    this.#questions.set(topic, asking);
    const answer = await question(this.#options.adviser(asking.signal), this.game);
    asking.signal.throwIfAborted();
    return answer;
  }

  /** Asking about a game that is over for good helps nobody to win it. */
  #markAssisted(): void {
    const over = this.status === 'won' || this.status === 'resigned';
    if (!over && !this.game.assisted) this.send({ type: 'assist' });
  }
}
