import { isHome, tallyAfter, type Card } from '@patience/rules';
import { afterEvent } from './advance.js';
import { excluding, including, type CardSet } from './card-set.js';
import type { MoveEvent, PlayEvent } from './events.js';
import { nodeAt, pointAt, type AnyGame, type AnyPoint, type HistoryNode } from './game.js';
import { ancestorAt, pointAfter, skipBelow } from './history.js';
import { append } from './append-only-list.js';

/** Positions are most of a game's memory. Past this many events, only one move in `CHECKPOINT_EVERY` keeps its own. */
const KEEP_ALL_POSITIONS: number = 16_384;
const CHECKPOINT_EVERY: number = 32;

/** Autoplay never retakes a card that the player brought back, or whose trip home they undid, until they send it. */
function heldAfter(game: AnyGame, { move }: MoveEvent): CardSet {
  const { position, held } = game.point;
  const undone = pointAfter(game, game.point)?.move;
  const cards = undone?.slice(2) === '-f' ? including(held, undone.slice(0, 2) as Card) : held;
  if (move[2] !== '-') return cards;
  const card = move.slice(0, 2) as Card;
  if (move.endsWith('f')) return excluding(cards, card);
  return isHome(game.rules, position, card) ? including(cards, card) : cards;
}

function pointAfterEvent(game: AnyGame, event: PlayEvent): AnyPoint {
  const { point } = game;
  if (event.type === 'jump') return pointAt(game, event.to);
  if (event.type !== 'move' && !('card' in event)) return point;
  const id = game.log.length;
  const position = afterEvent(game.rules, point.position, event);
  const tally = tallyAfter(game.rules, point.tally, event.type === 'move' ? event.move : event, point.position);
  if (event.type !== 'move') return { ...point, id, position, tally };
  const depth = point.depth + 1;
  const skip = skipBelow(game, point);
  const held = heldAfter(game, event);
  return { id, position, depth, move: event.move, auto: event.auto === true, parent: point.id, skip, held, tally };
}

/** What the log keeps of the point after an event. */
function nodeToKeep(game: AnyGame, event: PlayEvent, point: AnyPoint): HistoryNode {
  const { id, depth, move, auto, parent, skip, held, tally } = point;
  if (id < game.log.length) return nodeAt(game, id);
  const keepsPosition = id < KEEP_ALL_POSITIONS || (event.type === 'move' && depth % CHECKPOINT_EVERY === 0);
  return keepsPosition ? point : { id, depth, move, auto, parent, skip, held, tally };
}

/** Appends an event that `admit` has accepted. The machine and every replay fold this one function. */
export function evolve(game: AnyGame, event: PlayEvent): AnyGame {
  const point = pointAfterEvent(game, event);
  // Going back along the line keeps its end for redo. Going anywhere else starts a new line.
  const onLine = point.id < game.log.length && ancestorAt(game, nodeAt(game, game.tip), point.depth).id === point.id;
  return {
    rules: game.rules,
    start: game.start,
    log: append(game.log, { event, node: nodeToKeep(game, event, point) }),
    point,
    tip: onLine ? game.tip : point.id,
    resigned: game.resigned || event.type === 'resign',
    assisted: game.assisted || event.type === 'assist',
  };
}
