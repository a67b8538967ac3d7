// How steps change an immutable position. The kernel has already ruled that they are legal.
import { rankOf, splitMove, suitOf, type Card, type Move, type Position } from '@patience/rules';
import { Immer, type Draft } from 'immer';
import type { GameEvent } from './events.js';

// Opening a long log is mostly this file. So positions are read-only by type and not frozen, as frozen arrays are
// slow to copy, and recipes replace whole fields, which spares immer a proxy for each pile and a walk over its cards.
const { produce }: Immer = new Immer({ autoFreeze: false });

type Columns = Card[][];

function lift(draft: Draft<Position>, { waste, foundations }: Position, columns: Columns, card: Card): Card[] {
  for (let from = 0; from < columns.length; from++) {
    const cards = columns[from];
    const index = cards.indexOf(card);
    if (index < 0) continue;
    columns[from] = cards.slice(0, index);
    return cards.slice(index);
  }
  if (card === waste.at(-1)) draft.waste = waste.slice(0, -1);
  else draft.foundations = { ...foundations, [suitOf(card)]: rankOf(card) - 1 };
  return [card];
}

function afterMove(position: Position, move: Move): Position {
  return produce(position, (draft) => {
    if (move === 'draw') {
      draft.waste = position.waste.concat(position.stock[0]);
      draft.stock = position.stock.slice(1);
      return;
    }
    const { card, to } = splitMove(move);
    const columns = position.columns.slice() as Columns;
    const cards = lift(draft, position, columns, card);
    if (to === 'foundation') draft.foundations = { ...position.foundations, [suitOf(card)]: rankOf(card) };
    else columns[to] = columns[to].concat(cards);
    draft.columns = columns;
  });
}

function afterTurnUp(position: Position, card: Card): Position {
  return produce(position, (draft) => {
    draft.faceDown = position.faceDown.map((count, column) => count - Number(position.columns[column].at(-1) === card));
  });
}

export function afterEvent(position: Position, event: GameEvent): Position {
  if (event.type === 'move') return afterMove(position, event.move);
  if (event.type === 'ace') return afterMove(position, `${event.card}-f`);
  return event.type === 'turn-up' ? afterTurnUp(position, event.card) : position;
}
