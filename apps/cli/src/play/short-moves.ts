import { legalMoves, viewOf, type Game } from '@patience/engine';
import { PatienceError, bestMoves, cardLabel, movesOf, parseCard, parseMove } from '@patience/rules';
import { splitMove, type Card, type CardMove, type Move } from '@patience/rules';
import { whyStuck } from '@patience/session';

/** A card, a column, a cell or the waste; then, after any dash or space, a card, a column, a cell or the foundation. */
const SHORT: RegExp = /^((?:10|[\dajqkt])[cdhs♣♦♥♠]\uFE0F?|\d{1,2}|c\d|w)[\s\p{Dash}>]*(\S{0,4})$/iu;

const CELL: RegExp = /^c(\d)$/i;

function refuse(message: string): never {
  throw new PatienceError('illegal', message);
}

/** The face-up cards that could be meant, the top one first. */
function cardsMeant({ point }: Game, source: string): readonly Card[] {
  const { columns, waste, cells = [] } = viewOf(point.position);
  const card = parseCard(source);
  if (card) return [card];
  if (/^w$/i.test(source)) return waste.length > 0 ? waste.slice(-1) : refuse('the waste is empty');
  const cell = Number(CELL.exec(source)?.[1]);
  if (cell < 1 || cell > cells.length) refuse(`there is no cell ${cell}; this game has ${cells.length || 'none'}`);
  if (cell) return [cells[cell - 1] ?? refuse(`cell ${cell} is empty`)];
  if (!/^\d+$/.test(source)) return [];
  const { cards } = columns[Number(source) - 1] ?? refuse(`the columns are 1 to ${columns.length}`);
  return cards.length > 0 ? cards.toReversed() : refuse(`column ${source} is empty`);
}

/** Asks the player to choose between a card's foundation and its columns. */
function describeChoice(moves: readonly CardMove[]): string {
  const [home, ...columns] = moves.map((move) => move.replace('-', ' ').toLowerCase());
  const card = cardLabel(splitMove(moves[0]).card);
  return `${card} may still be needed: type ${columns.join(' or ')} to keep it in play, or ${home} to send it home`;
}

function bestMove(game: Game, cards: readonly Card[]): Move {
  const [rules, position] = [game.rules, game.point.position];
  const legal = legalMoves(rules, position);
  const choices = cards.map((card) => bestMoves(viewOf(position), legal, card, rules));
  const movable = choices.filter((moves) => moves.length > 0);
  const builds = ([move]: CardMove[]): boolean => position.columns[splitMove(move).to as number]?.length > 0;
  // A column's top card can nearly always go to a cell, which is a last resort while its run can go onto a card.
  const run = movable[0]?.[0].endsWith('-c') ? movable.find(builds) : undefined;
  const best = run ?? movable[0] ?? movesOf(legal, cards[0]);
  if (best.length > 1 && splitMove(best[0]).to === 'foundation') refuse(describeChoice(best));
  return best[0] ?? refuse(whyStuck(game, cards[0]));
}

/**
 * Expands what a player types for a move: `7h`, `7h 3`, `7h8s`, `5` or `5 3` by column, `w` for the waste,
 * `7h c` to a cell, `c2` from one, and `rd` for a redeal. It returns `undefined` for text that is no move.
 * @throws PatienceError when the card named cannot move, or could go home but may still be needed.
 */
export function expandMove(game: Game, text: string): string | undefined {
  if (parseMove(text)) return text;
  if (/^rd$/i.test(text)) return 'redeal';
  const [, source = '', target] = SHORT.exec(text) ?? [];
  const cards = cardsMeant(game, source);
  if (cards.length === 0) return undefined;
  if (!target) return bestMove(game, cards);
  const legal: readonly string[] = legalMoves(game.rules, game.point.position);
  const moves = cards.flatMap((card) => parseMove(`${card}-${target.replace(CELL, 'c')}`) ?? []);
  // From a column, the longest run that may go there is the one that a player means.
  return moves.findLast((move) => legal.includes(move)) ?? moves[0];
}

/** At the prompt a draw on an empty stock redeals, as a tap on it does. Scripts and programs must say which they mean. */
export function drawOrRedeal({ rules, point }: Game, line: string): string {
  return /^\s*d(raw)?\s*$/i.test(line) && legalMoves(rules, point.position).includes('redeal') ? 'redeal' : line;
}
