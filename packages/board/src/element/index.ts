// The entry of patience-board.js, which defines the element.
import { legalMoves } from '@patience/engine';
import { viewOf } from '@patience/rules';
import { mount, unmount } from 'svelte';
import type { BoardMethods, BoardRefusal, BoardState } from './api.js';
import { Board } from './board.svelte.js';
import { Outbox } from './outbox.js';
import PatienceBoard from './PatienceBoard.svelte';
import { Play } from './play.svelte.js';
import { ATTRIBUTES, PROPERTY_NAMES, valueOfAttribute, type PropertyName } from './properties.js';
import type { Study } from './study.svelte.js';

const NO_GAME: BoardRefusal = { code: 'no-game', message: 'no game is shown' };

class PatienceBoardElement extends HTMLElement implements BoardState, BoardMethods {
  static readonly observedAttributes: readonly string[] = Object.keys(ATTRIBUTES);

  static {
    for (const name of PROPERTY_NAMES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: PatienceBoardElement): unknown {
          return this.#get(name);
        },
        set(this: PatienceBoardElement, value: unknown): void {
          this.#set(name, value);
        },
      });
    }
  }

  /** It outlives what is drawn, so an element that leaves the page and comes back still has its game. */
  readonly #board: Board = new Board(new Outbox(this));
  readonly #root: ShadowRoot = this.attachShadow({ mode: 'open' });
  #drawn: ReturnType<typeof mount> | undefined;

  attributeChangedCallback(attribute: string, _: string | null, value: string | null): void {
    const name = ATTRIBUTES[attribute];
    this.#set(name, valueOfAttribute(name, value));
  }

  connectedCallback(): void {
    // A property that was set before the element was defined hides the real one.
    for (const name of PROPERTY_NAMES.filter((each) => Object.hasOwn(this, each))) {
      this.#set(name, Reflect.get(this, name));
      Reflect.deleteProperty(this, name);
    }
    this.#schedule();
  }

  disconnectedCallback(): void {
    this.#schedule();
  }

  get status(): BoardState['status'] {
    return this.#shown?.status;
  }

  get moves(): BoardState['moves'] {
    return this.#shown?.moves;
  }

  get view(): BoardState['view'] {
    const shown = this.#shown;
    // A copy, since a view shares its arrays with the game.
    return shown && structuredClone(viewOf(shown.position));
  }

  get legalMoves(): BoardState['legalMoves'] {
    const shown = this.#shown;
    if (shown instanceof Play && shown.status === 'resigned') return [];
    return shown && legalMoves(shown.game.rules, shown.position);
  }

  move(move: string): BoardRefusal | undefined {
    return this.#command((shown) => shown.send({ type: 'move', move }));
  }

  undo(): BoardRefusal | undefined {
    return this.#command((shown) => shown.send({ type: 'undo' }));
  }

  redo(): BoardRefusal | undefined {
    return this.#command((shown) => shown.send({ type: 'redo' }));
  }

  seek(moves: number): BoardRefusal | undefined {
    if (Number.isNaN(Number(moves))) return { code: 'malformed', message: 'seek takes a number of moves' };
    return this.#command((shown) => shown.seek(Math.trunc(moves)) ?? undefined);
  }

  newDeal(deal?: number): Promise<void> {
    return this.#updated().newDeal(deal);
  }

  hint(): ReturnType<BoardMethods['hint']> {
    return this.#updated().hint();
  }

  load(record: string): void {
    this.#updated().load(record);
  }

  #updated(): Board {
    this.#board.update();
    return this.#board;
  }

  #command(command: (shown: Play | Study) => BoardRefusal | undefined): BoardRefusal | undefined {
    const { shown } = this.#updated();
    return shown ? command(shown) : NO_GAME;
  }

  /** Frameworks read properties while they build an element, which is too early to fetch or deal anything. */
  get #shown(): Play | Study | undefined {
    return (this.isConnected ? this.#updated() : this.#board).shown;
  }

  #get(name: PropertyName): unknown {
    const { given } = this.#board;
    if (name === 'record') return this.#shown ? this.#board.record : given.record;
    if (name === 'deal') return this.#shown ? this.#shown.game.start.deal : Number(given.deal) || undefined;
    return given[name];
  }

  #set(name: PropertyName, value: unknown): void {
    this.#board.set(name, value);
    this.#schedule();
  }

  /** Waits for the page's script to finish, so that several properties are one change, and a move is no removal. */
  #schedule(): void {
    queueMicrotask(() => {
      if (this.isConnected) {
        const board = this.#updated();
        this.#drawn ??= mount(PatienceBoard, { target: this.#root, props: { board } });
      } else if (this.#drawn) {
        void unmount(this.#drawn);
        this.#drawn = undefined;
      }
    });
  }
}

customElements.define('patience-board', PatienceBoardElement);
