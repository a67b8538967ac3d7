// Other programs name a move by its piles, and letter their cells. We name its card, and any free cell will do.
import { gameAfter, type Game } from '@patience/engine';
import { SUITS, cardOf, colourOf, joinMove, rankOf, suitOf } from '@patience/rules';
import type { Card, CardMove, Foundations } from '@patience/rules';
import { refuse } from '../read-error.js';

/** A column or a cell, each counted from 0, or the foundations. */
export interface PileName {
  readonly kind: 'column' | 'cell' | 'home';
  readonly index: number;
}

export interface PileMove {
  readonly from: PileName;
  readonly to: PileName;
  /** How many cards move. */
  readonly count: number;
}

/** A game, and which card the other program has in each of its cells. */
export interface Lettered {
  readonly game: Game;
  readonly cells: readonly (Card | null)[];
}

/** Freecell Solver passes over `h`, which is home, and the two letters after it. */
export const CELL_LETTERS: string = 'abcdefgk';

/** The moves of single cards that carry a run to a column, by way of free cells and empty columns. */
function cardByCard(run: readonly Card[], to: number, cells: number, spaces: readonly number[]): CardMove[] {
  const [space, ...others] = spaces;
  const toColumn = (card: Card): CardMove => joinMove({ card, to });
  if (run.length <= cells + 1 || space === undefined) {
    const above = run.slice(1).reverse();
    return [...above.map((card) => joinMove({ card, to: 'cell' })), ...run.map(toColumn)];
  }
  const [lower, upper] = [run.slice(0, Math.ceil(run.length / 2)), run.slice(Math.ceil(run.length / 2))];
  const carried = (part: readonly Card[], column: number): CardMove[] => cardByCard(part, column, cells, others);
  return [...carried(upper, space), ...carried(lower, to), ...carried(upper, to)];
}

/** Moves a card, with whatever lies on it. The solvers move a run at once even where a player moves it card by card. */
export function carry(game: Game, card: Card, { kind, index }: PileName): Game {
  const { rules, point } = game;
  if (kind !== 'column') return gameAfter(game, `${card}-${kind === 'cell' ? 'c' : 'f'}`);
  const { columns } = point.position;
  const column = columns.find((cards) => cards.includes(card)) ?? [card];
  const run = column.slice(column.indexOf(card));
  const cells = point.position.cells?.filter((held) => !held).length ?? 0;
  const spaces = [...columns.keys()].filter((at) => rules.spaces === 'anything' && at !== index && !columns[at][0]);
  const inParts = rules.lift === 'single-cards' && run.length <= (cells + 1) * 2 ** spaces.length;
  return (inParts ? cardByCard(run, index, cells, spaces) : [joinMove({ card, to: index })]).reduce(gameAfter, game);
}

function nameOf({ kind, index }: PileName): string {
  return kind === 'cell' ? `cell ${CELL_LETTERS[index] ?? index + 1}` : `column ${index + 1}`;
}

/** @throws PatienceError if the move is illegal. */
export function playPileMove({ game, cells }: Lettered, { from, to, count }: PileMove): Lettered {
  const { columns } = game.point.position;
  for (const pile of [from, to]) {
    const piles = pile.kind === 'cell' ? cells : columns;
    if (pile.kind !== 'home' && !(pile.index in piles)) refuse(`${game.rules.title} has no ${nameOf(pile)}`, 'illegal');
  }
  const card = from.kind === 'cell' ? cells[from.index] : columns[from.index].at(-count);
  if (!card || count < 1)
    refuse(`${nameOf(from)} ${count === 1 ? 'is empty' : `does not have ${count} cards to move`}`, 'illegal');
  if (to.kind === 'cell' && cells[to.index]) refuse(`${nameOf(to)} is not free`, 'illegal');
  const left = from.kind === 'cell' ? cells.with(from.index, null) : cells;
  return {
    game: from.kind === 'cell' && to.kind === 'cell' ? game : carry(game, card, to),
    cells: to.kind === 'cell' ? left.with(to.index, card) : left,
  };
}

/** An ace or a two goes home as soon as it can. Any other card waits for the two lower cards of the other colour. */
function goesHome(card: Card, foundations: Foundations): boolean {
  const rank = rankOf(card);
  const others = SUITS.filter((suit) => colourOf(cardOf(1, suit)) !== colourOf(card));
  return foundations[suitOf(card)] === rank - 1 && (rank <= 2 || others.every((suit) => foundations[suit] >= rank - 1));
}

/** Adds the moves that Microsoft FreeCell makes by itself after each of the player's. */
export function withMicrosoftAutoplay({ game, cells }: Lettered): Lettered {
  const { columns, foundations } = game.point.position;
  const card = [...cells, ...columns.map((cards) => cards.at(-1))].find((top) => top && goesHome(top, foundations));
  if (!card) return { game, cells };
  const left = cells.map((held) => (held === card ? null : held));
  return withMicrosoftAutoplay({ game: gameAfter(game, `${card}-f`), cells: left });
}
