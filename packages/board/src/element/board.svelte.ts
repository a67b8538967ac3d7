import { newGame, type AnyGame, type MoveEvent, type AnyRules } from '@patience/engine';
import { describeFailure } from '@patience/replay';
import { parseDealNumber, sameRules } from '@patience/rules';
import { randomDeal } from '@patience/session';
import type { BoardHint, GameDetail } from './api.js';
import { Echoes } from './echoes.js';
import { winnableDeal } from './load-solver.js';
import type { Outbox } from './outbox.js';
import { Play } from './play.svelte.js';
import { READERS, type Given, type PropertyName } from './properties.js';
import { download, gameIn, recordOf, rulesOf } from './source.js';
import { Study } from './study.svelte.js';

/** Decides which game an element shows, from what its page has given, and tells the page what happens to it. */
export class Board {
  given: Given = $state.raw({ play: false, hints: false, winnable: false, fourColour: false });
  shown: Play | Study | undefined = $state.raw();
  /** Why no game is shown. */
  failure: string | undefined = $state();
  /** Whether the solver is looking for a winnable deal. */
  dealing: boolean = $state(false);
  /** A page that names a deal wants that one played, so it gets no New deal button. */
  offersNewDeal: boolean = $state(true);

  readonly #echoes: Echoes = new Echoes();
  /** The properties as `update` last saw them. */
  #applied: Given | undefined;
  /** Aborts once a game that is being fetched or searched for is no longer wanted. */
  #opening: AbortController = new AbortController();
  #heldBack: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly outbox: Outbox) {}

  get record(): string | undefined {
    return this.#echoes.current;
  }

  set(name: PropertyName, value: unknown): void {
    this.given = { ...this.given, [name]: READERS[name](value) };
  }

  /** Acts on the properties that have changed. A page sets several at a time, so this waits to be called. */
  update(): void {
    const [before, given] = [this.#applied, this.given];
    if (before === given) return;
    this.#applied = given;
    const changed = (...names: PropertyName[]): boolean => names.some((name) => before?.[name] !== given[name]);
    // A record of the page's own game cannot be read until the page has handed that game over.
    const retry = !this.shown && changed('game');
    try {
      if (given.src) {
        if (retry || changed('src')) void this.#fetch(given.src);
      } else if (given.record) {
        if (retry || changed('src', 'record')) this.#receive(given.record);
      } else if (!before || changed('src', 'record') || (changed('game', 'rules', 'deal') && !this.#showsGivenDeal())) {
        this.#clear();
        this.offersNewDeal = !given.deal;
        void this.#deal(rulesOf(given), given.deal ? parseDealNumber(given.deal) : undefined, () => this.#loaded());
      }
    } catch (error) {
      this.#fail(error);
    }
    const { shown } = this;
    if (shown && shown instanceof Study !== this.#replays) this.#show(shown.game);
    else if (shown instanceof Study && changed('at')) shown.seek(given.at ?? 0);
  }

  /** @throws ReadError */
  load(record: string): void {
    this.#open(gameIn(record, this.given));
  }

  async newDeal(deal?: number): Promise<void> {
    // It need not wait for the first winnable deal, and it is the way on from a saved game that cannot be read.
    const rules = this.shown || this.#replays ? this.#inPlay().game.rules : rulesOf(this.given);
    await this.#deal(rules, deal === undefined ? undefined : parseDealNumber(String(deal)), () => {
      this.outbox.add('patience-deal', this.#detail());
      this.outbox.add('patience-change', this.#detail());
      this.outbox.send();
    });
  }

  async hint(): Promise<BoardHint | undefined> {
    const play = this.#inPlay();
    try {
      return await play.hint();
    } catch (error) {
      play.notice = `No hint can be given: ${this.report(error)}.`;
      throw error;
    }
  }

  /** Tells the page of a failure, and gives it in words. */
  report(error: unknown): string {
    const message = describeFailure(error);
    this.outbox.add('patience-error', { message });
    return message;
  }

  get #replays(): boolean {
    return Boolean(this.given.src || this.given.record) && !this.given.play;
  }

  #inPlay(): Play {
    if (this.shown instanceof Play) return this.shown;
    throw new Error(this.#replays ? 'this is a replay; set `play` first' : 'no game is shown');
  }

  /** True when a page gives back the number of a deal that it was told of. */
  #showsGivenDeal(): boolean {
    const { shown, given } = this;
    if (!shown || !given.deal) return false;
    return shown.game.start.deal === parseDealNumber(given.deal) && sameRules(shown.game.rules, rulesOf(given));
  }

  async #fetch(address: string): Promise<void> {
    const signal = this.#clear();
    try {
      const text = await download(address, signal);
      if (!signal.aborted) this.load(text);
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  /** Opens the page's record, unless it only repeats what the element has said. */
  #receive(record: string): void {
    clearTimeout(this.#heldBack);
    if (record === this.record) return void this.#echoes.receive(record);
    const game = gameIn(record, this.given);
    // Written afresh, since a store may have trimmed the text or changed its line ends.
    const wait = this.#echoes.receive(recordOf(game));
    if (wait === 0) this.#open(game);
    else if (wait < Infinity) this.#heldBack = setTimeout(() => this.#open(game), wait);
  }

  #open(game: AnyGame): void {
    this.#clear();
    this.offersNewDeal = true;
    this.#show(game);
    this.#loaded();
  }

  /** Deals at once, unless a winnable deal must first be found. */
  async #deal(rules: AnyRules, number: number | undefined, ondealt: () => void): Promise<void> {
    const signal = this.#supersede();
    this.failure = undefined;
    this.dealing = number === undefined && this.given.winnable;
    const { deal, shortfall } = this.dealing ? await winnableDeal(rules, signal) : { deal: number ?? randomDeal() };
    if (signal.aborted) return;
    this.dealing = false;
    if (shortfall) this.outbox.add('patience-error', { message: shortfall });
    try {
      this.#show(newGame(rules, deal));
    } catch (error) {
      // The game's own code has failed. Whatever is on the table stays.
      return void (this.shown instanceof Play ? (this.shown.notice = this.report(error)) : this.#fail(error));
    }
    if (shortfall && this.shown instanceof Play) this.shown.notice = shortfall;
    ondealt();
  }

  #show(game: AnyGame): void {
    if (this.shown instanceof Play) this.shown.cancel();
    this.shown = this.#replays
      ? new Study(game, this.given.at)
      : new Play(game, (...change) => this.#played(...change));
    if (this.shown instanceof Study) this.shown.onedit = () => this.#edited();
    this.#echoes.add(recordOf(this.shown.game));
  }

  /** Drops whichever game was on its way, and gives the signal for the next. */
  #supersede(): AbortSignal {
    clearTimeout(this.#heldBack);
    this.#opening.abort();
    this.#opening = new AbortController();
    this.dealing = false;
    return this.#opening.signal;
  }

  #clear(): AbortSignal {
    if (this.shown instanceof Play) this.shown.cancel();
    this.shown = this.failure = undefined;
    this.#echoes.clear();
    return this.#supersede();
  }

  #fail(error: unknown): void {
    this.#clear();
    this.failure = this.report(error);
  }

  #detail(): GameDetail {
    const { game, status, moves } = this.shown as Play | Study;
    return { status, record: this.record ?? '', deal: game.start.deal, moves, assisted: game.assisted };
  }

  #loaded(): void {
    this.outbox.add('patience-load', this.#detail());
  }

  #played(moves: readonly MoveEvent[], ended: boolean): void {
    this.#echoes.add(recordOf(this.#inPlay().game));
    const detail = this.#detail();
    for (const { move, auto = false } of moves) this.outbox.add('patience-move', { ...detail, move, auto });
    this.outbox.add('patience-change', detail);
    if (ended) this.outbox.add('patience-end', detail);
    this.outbox.send();
  }

  #edited(): void {
    const study = this.shown as Study;
    this.#echoes.add(recordOf(study.game));
    this.outbox.add('patience-edit', this.#detail(), (stored) => (study.unsaved = !stored));
  }
}
