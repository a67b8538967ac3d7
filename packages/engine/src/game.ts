import { PatienceError, dealPosition, definitionOf, isBuilder, isPosition, layOut } from '@patience/rules';
import { outcomeOf, rulesFrom, sameLayout } from '@patience/rules';
import type { AnyDeal, AnyPosition, AnyRules, Move, Outcome, Position, PositionOf, Rules } from '@patience/rules';
import { NO_CARDS, type CardSet } from './card-set.js';
import { versionFor, type DealEvent, type GameEvent } from './events.js';
import { itemAt, listOf, type AppendOnlyList } from './append-only-list.js';
import { afterEvent } from './advance.js';

export type Status = Outcome | 'resigned';

/** A position's place in the tree of everything played. Nodes refer to each other by `id`. */
export interface HistoryNode {
  /** The index of the event that made this position. */
  readonly id: number;
  /** How many moves lead here from the deal. Forced steps do not count. */
  readonly depth: number;
  /** The last of those moves; `null` at the deal. */
  readonly move: Move | null;
  /** Whether autoplay made that move. */
  readonly auto: boolean;
  /** The point before that move; `null` at the deal. */
  readonly parent: number | null;
  /** A further ancestor, spaced so that any ancestor is found in logarithmic time. */
  readonly skip: number | null;
  /** Cards that the player took back from a foundation, which autoplay leaves alone. */
  readonly held: CardSet;
  /** The family's running total along the line, from which `scoresOf` works. */
  readonly tally: number;
}

/** A position, and its place in the tree. */
export interface Point<P extends AnyPosition = Position> extends HistoryNode {
  readonly position: P;
}

export type AnyPoint = Point<AnyPosition>;

export interface Entry {
  readonly event: GameEvent;
  /** Where the game stood after the event. A very long log leaves most positions out, and `pointAt` rebuilds them. */
  readonly node: HistoryNode | AnyPoint;
}

/** A whole game: its log, and what follows from it. It is immutable. Store its events, never this. */
export interface Game<R extends AnyRules = Rules, P extends AnyPosition = PositionOf<R>> {
  readonly rules: R;
  readonly start: DealEvent;
  readonly log: AppendOnlyList<Entry>;
  /** Where the game stands. */
  readonly point: Point<P>;
  /** The id of the point that redo leads towards. */
  readonly tip: number;
  readonly resigned: boolean;
  readonly assisted: boolean;
}

/** A game of any family. A plain `Game` is a builder's. */
export type AnyGame = Game<AnyRules>;

export function isBuilderGame(game: AnyGame): game is Game {
  return isBuilder(game.rules);
}

/** A game's first event. @throws PatienceError for a bad deal. */
export function dealEvent(rules: AnyRules, deal: AnyDeal, tags?: DealEvent['tags']): DealEvent {
  const cards = layOut(rules, deal);
  return {
    type: 'deal',
    version: versionFor(cards),
    rules: definitionOf(rules),
    ...(typeof deal === 'number' && { deal }),
    cards,
    ...(tags && Object.keys(tags).length > 0 && { tags }),
  };
}

const AT_THE_DEAL = { depth: 0, move: null, auto: false, parent: null, skip: null, held: NO_CARDS, tally: 0 } as const;

/**
 * The game after its first event, before any forced step.
 * @throws PatienceError for bad rules or cards, and for a game in code that is not among `games`.
 */
export function openGame(event: DealEvent, games: readonly AnyRules[]): AnyGame {
  const rules = rulesFrom(event.rules, games);
  const position = dealPosition(rules, event.cards);
  const cards = isBuilder(rules) ? event.cards : position;
  if (event.deal !== undefined && !sameLayout(layOut(rules, event.deal), cards)) {
    throw new PatienceError('bad-deal', `the cards are not those of deal ${event.deal}`);
  }
  // A position is stored in its one form, in which a fresh deal is no position.
  const start: DealEvent = isPosition(event.cards)
    ? dealEvent(rules, position, event.tags)
    : { ...event, rules: definitionOf(rules), cards };
  const point: AnyPoint = { id: 0, position, ...AT_THE_DEAL };
  const log = listOf<Entry>({ event: start, node: point });
  return { rules, start, log, point, tip: 0, resigned: false, assisted: false };
}

export function statusOf({ rules, point, resigned }: AnyGame): Status {
  return resigned ? 'resigned' : outcomeOf(rules, point.position);
}

/** The log's events, from an index on. */
export function eventsOf({ log }: AnyGame, from: number = 0): GameEvent[] {
  const events: GameEvent[] = [];
  for (let index = from; index < log.length; index++) events.push(itemAt(log, index).event);
  return events;
}

/** `pointAt`, for callers that do not need the position. */
export function nodeAt({ log }: AnyGame, index: number): HistoryNode {
  if (!(index >= 0 && index < log.length)) throw new RangeError(`the log has no event ${index}`);
  return itemAt(log, index).node;
}

/** The point that was rebuilt last. A caller that walks along a line then rebuilds one move at each step. */
let rebuilt: { readonly node: HistoryNode; readonly point: AnyPoint } | undefined;

/** Where the game stood after the event with this index. It takes constant time. */
export function pointAt<G extends AnyGame>(game: G, index: number): G['point'] {
  const node = nodeAt(game, index);
  if ('position' in node) return node as AnyPoint;
  if (rebuilt?.node === node) return rebuilt.point;
  const before = pointAt(game, node.id - 1).position;
  const point = { ...node, position: afterEvent(game.rules, before, itemAt(game.log, node.id).event) };
  rebuilt = { node, point };
  return point;
}
