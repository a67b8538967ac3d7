// How steps change an immutable position. The kernel has already ruled that they are legal.
import { cardOf, rankOf, splitMove, suitOf, type Card, type Move, type Position } from '@patience/rules';
import { Immer, type Draft } from 'immer';

// Positions are read-only by type, and not frozen: copying and searching frozen arrays is several times slower.
const { produce }: Immer = new Immer({ autoFreeze: false });

// Piles are read from the base and replaced whole, which spares immer a proxy for each card that moves.
function lift(draft: Draft<Position>, { columns, waste, foundations }: Position, card: Card): readonly Card[] {
  const suit = suitOf(card);
  if (card === cardOf(foundations[suit], suit)) {
    draft.foundations = { ...foundations, [suit]: rankOf(card) - 1 };
  } else if (card === waste.at(-1)) {
    draft.waste = waste.slice(0, -1);
  } else {
    const from = columns.findIndex((cards) => cards.includes(card));
    const index = columns[from].indexOf(card);
    draft.columns[from] = columns[from].slice(0, index);
    return columns[from].slice(index);
  }
  return [card];
}

export function afterMove(position: Position, move: Move): Position {
  return produce(position, (draft) => {
    if (move === 'draw') {
      draft.waste = position.waste.concat(position.stock[0]);
      draft.stock = position.stock.slice(1);
      return;
    }
    const { card, to } = splitMove(move);
    const cards = lift(draft, position, card);
    if (to === 'foundation') draft.foundations = { ...position.foundations, [suitOf(card)]: rankOf(card) };
    else draft.columns[to] = position.columns[to].concat(cards);
  });
}

export function afterTurnUp(position: Position, card: Card): Position {
  return produce(position, (draft) => {
    draft.faceDown[position.columns.findIndex((cards) => cards.at(-1) === card)]--;
  });
}
