// What may follow the word `expect` in a script.
import { MAX_TEXT, statusOf, whyNot, type AnyGame, type Status } from '@patience/engine';
import { MOVE_PATTERN, legalMoves, parseMove, pilesOf, quote, resolveMoveIn } from '@patience/rules';
import { viewOf, viewOfPile } from '@patience/rules';
import type { AnyPosition, AnyRules, AnyView, MoveInput, Pile, PileView } from '@patience/rules';
import { readCard } from '../cards.js';
import { refuse } from '../read-error.js';

/** What answers `winnable`, `unwinnable` and `dead-end`. The module `@patience/solver` is one. */
export interface Solver {
  solve(rules: AnyRules, position: AnyPosition, options: { shorten: false }): { readonly verdict: string };
  isDeadEnd(rules: AnyRules, view: AnyView): boolean;
}

/**
 * Gives `undefined` for a game of which it holds, or else what is found instead.
 * @throws PatienceError if it names a pile that the game does not have, or needs a solver and is given none.
 */
export type Expectation = (game: AnyGame, solver?: Solver) => string | undefined;

export const STATUSES: readonly Status[] = ['playing', 'won', 'lost', 'resigned'];

const FACE_DOWN: string = '??';
const MOVE: RegExp = new RegExp(`(?:${MOVE_PATTERN})(?![^\\s,;])|[^\\s,;]+`, 'giu');

function parseMoves(text: string): MoveInput[] {
  const words = text.match(MOVE) ?? refuse('this expectation needs a move, such as 7H-3 or draw');
  return words.map((word) => parseMove(word) ?? refuse(`${quote(word)} is not a move`));
}

function parseCount(text: string): number {
  return /^\d{1,7}$/.test(text) ? Number(text) : refuse(`this expectation needs a number, not ${quote(text)}`);
}

/** An empty pile takes a word, so that a line which was left unfinished cannot pass. */
function parsePile(text: string): string[] {
  const words = text.match(/[^\s,;]+/g) ?? refuse('this expectation needs cards, or the word empty');
  return /^empty$/i.test(text) ? [] : words.map((word) => (word === FACE_DOWN ? word : readCard(word)));
}

function formatPile(cards: readonly string[]): string {
  return cards.join(' ') || 'empty';
}

/** The piles of one kind, as a player sees them. @throws PatienceError if the game has none. */
function shown({ rules, point }: AnyGame, kind: Pile['kind']): PileView[] {
  const view = viewOf(point.position);
  const piles = pilesOf(rules).filter((pile) => pile.kind === kind);
  if (piles.length > 0) return piles.map((pile) => viewOfPile(view, pile));
  const isTalon = kind === 'stock' || kind === 'waste';
  const hasTalon = pilesOf(rules).some(({ id }) => id === 'stock' || id === 'waste');
  refuse(`${rules.title} has no ${!isTalon ? `${kind}s` : hasTalon ? kind : 'stock and no waste'}`);
}

function equal<Value>(name: string, wanted: Value, valueIn: (game: AnyGame) => Value): Expectation {
  return (game) => (valueIn(game) === wanted ? undefined : `${name} ${valueIn(game)}`);
}

/** A pile from its bottom card up. After `...` the cards are only the last of it. */
function inOrder(name: string, text: string, cardsIn: (game: AnyGame) => readonly string[]): Expectation {
  const ending = /^(?:\.{3}|…)(.*)/.exec(text)?.[1];
  const wanted = parsePile(ending ?? text);
  return (game) => {
    const cards = cardsIn(game);
    const compared = ending === undefined ? cards : cards.slice(-wanted.length);
    return formatPile(compared) === formatPile(wanted) ? undefined : `${name} ${formatPile(cards)}`;
  };
}

function sameItems(one: readonly string[], other: readonly string[]): boolean {
  return one.toSorted().join() === other.toSorted().join();
}

/** The top cards of the piles of one kind, in any order. */
function topCards(kind: 'cell' | 'foundation', text: string): Expectation {
  const wanted = parsePile(text);
  return (game) => {
    const piles = shown(game, kind).sort((one, other) => (one.id < other.id ? -1 : 1));
    const tops = piles.flatMap(({ cards }) => cards.slice(-1));
    return sameItems(tops, wanted) ? undefined : `${kind}s ${formatPile(tops)}`;
  };
}

function refusalOf(game: AnyGame, move: MoveInput): string | undefined {
  return whyNot(game, { type: 'move', move })?.message;
}

function formatRefusal(game: AnyGame, move: MoveInput): string | undefined {
  const reason = refusalOf(game, move);
  return reason && `refused ${move} "${reason}"`;
}

function column(text: string): Expectation {
  const [, number, cards] =
    /^(\d{1,3})(?:\s*[:=]|\s|$)\s*(.*)/.exec(text) ?? refuse("give the column's number, as in: expect column 3 KH QC");
  return inOrder(`column ${number}`, cards, (game) => {
    const columns = shown(game, 'column');
    const { faceDown, cards } =
      columns[Number(number) - 1] ?? refuse(`there is no column ${number}; the columns are 1 to ${columns.length}`);
    return [...Array<string>(faceDown).fill(FACE_DOWN), ...cards];
  });
}

function refused(text: string): Expectation {
  const [, written, reason = ''] =
    /^([^"'“”„‘’«»]*)(?:["'“”„‘«](.+)["'“”’»])?$/.exec(text) ??
    refuse('a reason goes last, in quotes, as in: expect refused 7H-3 "needs a black 8"');
  const moves = parseMoves(written);
  return (game) => {
    const move = moves.find((each) => !refusalOf(game, each)?.toLowerCase().includes(reason.toLowerCase()));
    return move && (formatRefusal(game, move) ?? `legal ${move}`);
  };
}

function only(text: string): Expectation {
  const wanted = parseMoves(text);
  return ({ rules, point: { position }, resigned }) => {
    const legal = resigned ? [] : legalMoves(rules, position);
    const moves = wanted
      .map((move) => resolveMoveIn(rules, position, move))
      .map((move) => (typeof move === 'string' ? move : ''));
    if (sameItems(legal, moves) && !moves.includes('')) return undefined;
    return legal.length > 0 ? `only ${legal.join(' ')}` : 'no legal move';
  };
}

/** An expectation of one word, which holds if the solver finds that same word. */
function searched(word: string, find: (game: AnyGame, solver: Solver) => string): (text: string) => Expectation {
  return (text) => {
    if (text) refuse(`nothing follows ${word}, so ${quote(text)} is not understood`);
    return (game, solver) => {
      const found = find(game, solver ?? refuse(`expect ${word} needs a solver, and none was given`));
      return found === word ? undefined : found;
    };
  };
}

function verdictOf({ rules, point }: AnyGame, solver: Solver): string {
  return solver.solve(rules, point.position, { shorten: false }).verdict;
}

function deadEndIn(game: AnyGame, solver: Solver): string {
  if (statusOf(game) !== 'playing') return `status ${statusOf(game)}`;
  return solver.isDeadEnd(game.rules, viewOf(game.point.position)) ? 'dead-end' : 'no proof of one';
}

/** Each reads the rest of its line. */
const SUBJECTS: Readonly<Record<string, (text: string) => Expectation>> = {
  status: (text) => {
    const status = STATUSES.find((each) => each === text.toLowerCase());
    return equal('status', status ?? refuse(`a status is one of ${STATUSES.join(', ')}, not ${quote(text)}`), statusOf);
  },
  played: (text) => equal('played', parseCount(text), ({ point }) => point.depth),
  column,
  stock: (text) =>
    equal('stock', /^empty$/i.test(text) ? 0 : parseCount(text), (game) => {
      const [{ faceDown, cards }] = shown(game, 'stock');
      return faceDown + cards.length;
    }),
  waste: (text) => inOrder('waste', text, (game) => shown(game, 'waste')[0].cards),
  cells: (text) => topCards('cell', text),
  foundations: (text) => topCards('foundation', text),
  legal: (text) => {
    const moves = parseMoves(text);
    return (game) => moves.map((move) => formatRefusal(game, move)).find(Boolean);
  },
  only,
  refused,
  winnable: searched('winnable', verdictOf),
  unwinnable: searched('unwinnable', verdictOf),
  'dead-end': searched('dead-end', deadEndIn),
};

/** Reads what follows `expect`, such as `stock 23`. @throws PatienceError unless all of it is understood. */
export function parseExpectation(text: string): Expectation {
  if (text.length > MAX_TEXT) refuse(`an expectation holds at most ${MAX_TEXT} characters`);
  const line = text.replace(/[\s\u200B]+/g, ' ').replace(/^[ :]*(?:a )?dead[ \p{Dash}]?end/iu, 'dead-end');
  const [, word, rest] = /^[ :]*([^ :=]*)[ :=]*(.*?)[ ,;.]{0,9}$/.exec(line) as RegExpExecArray;
  if (Object.hasOwn(SUBJECTS, word.toLowerCase())) return SUBJECTS[word.toLowerCase()](rest);
  refuse(`after expect comes one of ${Object.keys(SUBJECTS).join(', ')}${word && `, not ${quote(word)}`}`);
}
