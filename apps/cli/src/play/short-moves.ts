import { legalMoves, viewOf, type AnyGame } from '@patience/engine';
import { PatienceError, bestMovesAt, cardLabel, cardsNamed, cardsOf, isBuilder, locateMove } from '@patience/rules';
import { movesAt, parseCard, parseMove, pileInWords, pilesOf, resolveMoveIn } from '@patience/rules';
import { viewOfPile, type Move, type PileView, type PlacedCard } from '@patience/rules';
import { whyStuck } from '@patience/session';

/** A card, which may follow its pile, or else a pile; then, after any dash, plus or space, another card or pile. */
const SHORT: RegExp =
  /^(?:(?:(\w{1,3}):)?((?:10|[\dajqkt])[cdhs♣♦♥♠]\uFE0F?)|(\d{1,2}|c\d?|w))[\s\p{Dash}>+]*(\S{0,4})$/iu;

function refuse(message: string): never {
  throw new PatienceError('illegal', message);
}

function findPile(piles: readonly PileView[], name: string): PileView | undefined {
  return piles.find(({ id }) => id === (name === 'w' ? 'waste' : name.replace(/^0/, '')));
}

function whyNoPile(piles: readonly PileView[], name: string): string {
  const counted = (kind: string): number => piles.filter((pile) => pile.kind === kind).length;
  if (name === 'w') return 'this game has no waste';
  if (name[0] === 'c') return `there is no cell ${name.slice(1)}; this game has ${counted('cell') || 'none'}`;
  return counted('column') > 0 ? `the columns are 1 to ${counted('column')}` : 'this game has no columns; name a card';
}

/** The cards that could be meant by naming their pile, the top one first. */
function cardsIn(piles: readonly PileView[], name: string): PlacedCard[] {
  const pile = findPile(piles, name) ?? refuse(whyNoPile(piles, name));
  if (pile.cards.length === 0) refuse(`${pileInWords(pile)} is ${pile.faceDown > 0 ? 'face down' : 'empty'}`);
  const cards = pile.cards.map((card, index) => ({ card, pile, index })).reverse();
  return pile.kind === 'column' ? cards : cards.slice(0, 1);
}

/** The best moves of each card that has any. Failing those, any move that one of them has. */
function movesOfEach({ rules, point }: AnyGame, cards: readonly PlacedCard[]): Move[][] {
  const [view, legal] = [viewOf(point.position), legalMoves(rules, point.position)];
  const best = cards.map((placed) => bestMovesAt(placed, view, legal, rules)).filter((moves) => moves.length > 0);
  return best.length > 0 ? best : [cards.flatMap((placed) => movesAt(placed, legal)).slice(0, 1)];
}

/** Which of a pile's cards is meant, given the moves of each from the top down. */
function movesOfPile({ rules }: AnyGame, piles: readonly PileView[], movable: readonly Move[][]): Move[] {
  const targetOf = ([move]: Move[]): PileView | undefined => move && locateMove(move, piles).target;
  const builds = movable.filter((moves) => targetOf(moves)?.kind === 'column' && targetOf(moves)?.cards.length);
  const { kind } = targetOf(movable[0]) ?? {};
  // A column's top card can nearly always go to a cell, which is a last resort while its run can go onto a card.
  if (kind === 'cell') return builds[0] ?? movable[0];
  // The builders split a run to free a card for its foundation. Other games seldom gain by it.
  return kind === 'column' && !isBuilder(rules) ? (builds.at(-1) ?? movable[movable.length - 1]) : movable[0];
}

/** The builders ask only whether a card should go home. Between their columns, the first is taken. */
function onlyMove({ rules }: AnyGame, moves: readonly Move[]): Move {
  const [first, ...others] = [...new Set(moves)].map((move) => move.replace(/[-+]/, ' ').toLowerCase());
  if (others.length === 0 || (isBuilder(rules) && !first.endsWith(' f'))) return moves[0];
  if (!isBuilder(rules)) refuse(`there is a choice: type ${[first, ...others].join(' or ')}`);
  const card = cardLabel(cardsOf(moves[0])[0]);
  refuse(`${card} may still be needed: type ${others.join(' or ')} to keep it in play, or ${first} to send it home`);
}

/**
 * Expands what a player types for a move: `7h`, `7h 3`, `7h8s`, `qs ah` for a pair, `2:7h` for one of two twins, `5`
 * or `5 3` by column, `w` for the waste, `7h c` to a cell, `c2` from one, `d` to draw and `rd` to redeal. It returns
 * `undefined` for text that is no move.
 * @throws PatienceError when the card named cannot move, or leaves the player a choice.
 */
export function expandMove(game: AnyGame, text: string): string | undefined {
  if (parseMove(text)) return text;
  if (/^r?d$/i.test(text)) return text.length === 1 ? 'draw' : 'redeal';
  const [, from, typedCard = '', typedPile, target] = SHORT.exec(text.toLowerCase()) ?? [];
  const [{ rules, point }, card] = [game, parseCard(typedCard)];
  const view = viewOf(point.position);
  const piles = pilesOf(rules).map((pile) => viewOfPile(view, pile));
  if (!card && (!typedPile || (typedPile === 'c' && !findPile(piles, 'c')))) return undefined;
  const cards = card ? cardsNamed({ card, from }, piles) : cardsIn(piles, typedPile);
  if (!target) {
    const movable = movesOfEach(game, cards);
    const moves = card ? movable.flat() : movesOfPile(game, piles, movable);
    const pile = cards.at(0)?.pile ?? findPile(piles, from ?? '');
    return moves.length > 0 ? onlyMove(game, moves) : refuse(whyStuck(game, card ?? cards[0].card, pile));
  }
  const to = findPile(piles, target);
  const named = card ? [{ card, prefix: from }] : cards.map(({ card, pile }) => ({ card, prefix: pile.prefix }));
  const moves = named.flatMap(({ card, prefix }) => {
    // In a game of pairs, a pile stands for its top card.
    const end = (to?.pairs ? to.cards.at(-1) : undefined) ?? to?.target ?? target;
    return parseMove(`${prefix ? `${prefix}:` : ''}${card}-${end}`) ?? [];
  });
  const legal: readonly unknown[] = legalMoves(rules, point.position);
  // From a column, the longest run that may go there is the one that a player means.
  return moves.findLast((move) => legal.includes(resolveMoveIn(rules, point.position, move))) ?? moves[0];
}

/** At the prompt a draw on an empty stock redeals, as a tap on it does. Scripts and programs must say which they mean. */
export function drawOrRedeal({ rules, point }: AnyGame, line: string): string {
  return /^\s*d(raw)?\s*$/i.test(line) && legalMoves(rules, point.position).includes('redeal') ? 'redeal' : line;
}
