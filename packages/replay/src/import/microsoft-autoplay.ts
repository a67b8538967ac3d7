// The moves that Microsoft FreeCell makes by itself after each of the player's.
import { gameAfter } from '@patience/engine';
import { SUITS, cardOf, colourOf, rankOf, suitOf, type Card, type Foundations } from '@patience/rules';
import type { Lettered } from './pile-moves.js';

/** An ace or a two goes home as soon as it can. Any other card waits for the two lower cards of the other colour. */
function goesHome(card: Card, foundations: Foundations): boolean {
  const rank = rankOf(card);
  const others = SUITS.filter((suit) => colourOf(cardOf(1, suit)) !== colourOf(card));
  return foundations[suitOf(card)] === rank - 1 && (rank <= 2 || others.every((suit) => foundations[suit] >= rank - 1));
}

export function withMicrosoftAutoplay({ game, cells }: Lettered): Lettered {
  const { columns, foundations } = game.point.position;
  const card = [...cells, ...columns.map((cards) => cards.at(-1))].find((top) => top && goesHome(top, foundations));
  if (!card) return { game, cells };
  return withMicrosoftAutoplay({
    game: gameAfter(game, `${card}-f`),
    cells: cells.map((held) => (held === card ? null : held)),
  });
}
