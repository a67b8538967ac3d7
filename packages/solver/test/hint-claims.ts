// Reads a hint's sentence as a player would, and holds each thing that it says against the plan, played by the rules.
import { DECK, cardLabel, cardsOf, faceDownIn, legalMoves, outcomeOf, pilesOf, suitOf } from '@patience/rules';
import { isBuilder, locateMove, unseenIn, viewOf, viewOfPile } from '@patience/rules';
import type { AnyPosition, AnyRules, Card, Move, PileView, Position, Rules } from '@patience/rules';
import { Board, encodeCard, isSafeOn } from '@patience/rules/kernel';
import type { Lesson } from '../src/coach/index.js';
import { positionsAlong } from '../src/coach/positions-along.js';

const CARD = '(?:[2-9AJQK]|10)[♣♦♥♠]';
const PLACE = `home|to a cell|to an empty column|onto ${CARD}|to the discard pile`;

const cardsIn = (text: string): Card[] =>
  (text.match(new RegExp(CARD, 'g')) ?? []).map((label) => DECK.find((card) => cardLabel(card) === label)!);

/** The first thing in a lesson that is not true of its plan, or that this reader does not know, if there is any. */
export function falseClaim(rules: AnyRules, start: AnyPosition, { reason, plan, cards }: Lesson): string | undefined {
  const positions = positionsAlong(rules, start, plan);
  const piles = (at: number): PileView[] => pilesOf(rules).map((pile) => viewOfPile(viewOf(positions[at]), pile));
  const ofKind = (at: number, kind: string): PileView[] => piles(at).filter((pile) => pile.kind === kind);
  const isEmpty = (pile: PileView): boolean => pile.cards.length + pile.faceDown === 0;
  const countEmpty = (at: number, kind: string): number => ofKind(at, kind).filter(isEmpty).length;
  const moved = (at: number): Card[] => (plan[at] ? cardsOf(plan[at]) : []);
  const target = (at: number): PileView | undefined => locateMove(plan[at], piles(at)).target;
  const source = (at: number): string | undefined => locateMove(plan[at], piles(at)).source?.pile.id;
  const isFree = (at: number, card: Card): boolean =>
    piles(at).some(
      ({ cards, coveredBy = [] }) =>
        cards.at(-1) === card && piles(at).every((other) => !coveredBy.includes(other.id) || isEmpty(other)),
    );
  const goes = (at: number, card: Card, place: string): boolean => {
    if (moved(at)[0] !== card) return false;
    if (place === 'home' || place === 'to the discard pile') return plan[at].endsWith('-f');
    if (place === 'to a cell') return plan[at].endsWith('-c');
    return target(at)?.kind === 'column' && target(at)!.cards.at(-1) === cardsIn(place)[0];
  };
  const faceDown = (at: number): number =>
    pilesOf(rules).flatMap((pile) => (pile.kind === 'stock' ? [] : faceDownIn(positions[at], pile))).length;
  const GAINS: Record<string, (at: number) => boolean> = {
    'turn up a card': (at) => faceDown(at + 1) < faceDown(at),
    'empty a column': (at) => countEmpty(at + 1, 'column') > countEmpty(at, 'column'),
    'free a cell': (at) => countEmpty(at + 1, 'cell') > countEmpty(at, 'cell'),
    'complete a suit': (at) => ofKind(at + 1, 'foundation')[0].cards.length > ofKind(at, 'foundation')[0].cards.length,
    'build in suit': (at) => suitOf(target(at)!.cards.at(-1)!) === suitOf(moved(at)[0]),
    'fill a space for the deal': (at) => isEmpty(target(at)!) && plan.at(-1) === 'draw',
    win: (at) => outcomeOf(rules, positions[at + 1]) === 'won',
  };
  const GAIN = Object.keys(GAINS).join('|');

  /** The move that the sentence has come to, and the card that it calls "it". */
  let [now, it] = [0, undefined as Card | undefined];
  const card = (text: string): Card => (text === 'it' ? it! : cardsIn(text)[0]);
  const later = (passes: (at: number) => boolean): boolean =>
    (now = plan.findIndex((_: Move, at) => at > now && passes(at))) >= 0;
  const toCardMove = (): boolean => (now = plan.findIndex((_: Move, at) => moved(at).length > 0)) > 0;
  const drawn = (): number => ofKind(0, 'stock')[0].faceDown - ofKind(1, 'stock')[0].faceDown;

  const CLAIMS: [pattern: string, holds: (...parts: string[]) => boolean][] = [
    ['turn the waste over', () => plan[0] === 'redeal'],
    ['deal a row', () => plan[0] === 'draw'],
    [
      'draw (a|two|three) cards?',
      (count) => plan[0] === 'draw' && (!isBuilder(rules) || ['a', 'two', 'three'][drawn() - 1] === count),
    ],
    ['nothing else can move', () => legalMoves(rules, start).length === 1],
    ['go round the stock', toCardMove],
    [`draw to (${CARD})`, (name) => toCardMove() && isFree(now, (it = card(name)))],
    [
      `(?:and |then )?(?:move|send|bring) (it|${CARD}) (back )?(${PLACE})`,
      (name, back, place) => goes(now, card(name), place) && Boolean(back) === Boolean(source(now)?.startsWith('f')),
    ],
    [
      `(?:and )?pair (it|${CARD}) with (${CARD})`,
      (one, other) => moved(now).toSorted().join() === [card(one), card(other)].sort().join(),
    ],
    [
      `move (${CARD}) from column (\\d+) to (\\d+)`,
      (name, from, to) => moved(0)[0] === card(name) && source(0) === from && target(0)?.id === to,
    ],
    [
      `play (${CARD}(?:, then [^t]+(?=$|, to))?)`,
      (run) => cardsIn(run).every((each, at) => moved((now = at))[0] === each),
    ],
    ['to start a run of (\\d+) cards', (count) => plan.filter((move) => move !== 'draw').length === Number(count)],
    [`so that (${CARD}) can (?:later )?go (${PLACE})`, (name, place) => later((at) => goes(at, card(name), place))],
    [
      `so that you can pair (${CARD}) with (${CARD})`,
      (one, other) =>
        moved(1).join() === [card(one), card(other)].join() && !legalMoves(rules, start).includes(plan[1]),
    ],
    [
      `so that you can move (${CARD}) (${PLACE})`,
      (name, place) => goes(1, card(name), place) && !legalMoves(rules, start).includes(plan[1]),
    ],
    [
      `to (empty a column|free a cell) for (${CARD})`,
      (gain, name) =>
        GAINS[gain](now) && later((at) => goes(at, card(name), gain === 'free a cell' ? 'to a cell' : 'to an empty')),
    ],
    [
      `to dig out (${CARD})`,
      (name) =>
        piles(now).some(({ id, cards }) => id === source(now) && cards.includes(card(name))) &&
        later((at) => goes(at, card(name), 'home')),
    ],
    [`on the way to (${CARD})`, (name) => later((at) => goes(at, card(name), 'home'))],
    ['on the way to a hidden card', () => later(GAINS['turn up a card'])],
    ['on the way to an empty column', () => later(GAINS['empty a column'])],
    [`to (${GAIN}) in (\\d+) moves`, (gain, count) => GAINS[gain](Number(count) - 1)],
    [`(?:to|and) (${GAIN})`, (gain) => GAINS[gain](now)],
    ['to empty column (\\d+)', (id) => source(now) === id && GAINS['empty a column'](now)],
    [
      'to uncover (.+)',
      (names) => cardsIn(names).every((each) => !isFree(now, each) && (isFree(now + 1, each) || each.startsWith('A'))),
    ],
    ['before dealing', () => plan.at(-1) === 'draw'],
    ['before a draw buries it', () => source(now) === 'waste' && plan.includes('draw', now)],
    ['the rules allow no draw yet', () => !legalMoves(rules, positions[now]).includes('draw')],
    ['no card needs it', () => isBuilder(rules) && isSafeIn(rules, positions[now], moved(now)[0])],
  ];

  const named = cardsIn(reason);
  if (named.some((each) => !cards.includes(each)) || cards.some((each) => !named.includes(each))) return 'lit cards';
  if (rules.name !== 'spider' && named.some((each) => unseenIn(start).includes(each))) return 'an unseen card';
  for (let rest = reason[0].toLowerCase() + reason.slice(1); rest !== '';) {
    const [match, holds] =
      CLAIMS.map(([pattern, holds]) => [new RegExp(`^${pattern}`).exec(rest), holds] as const).find(([at]) => at) ?? [];
    if (!match || !holds?.(...match.slice(1))) return match?.[0] ?? rest;
    rest = rest.slice(match[0].length).replace(/^[,:]? /, '');
  }
  return undefined;
}

const isSafeIn = (rules: Rules, position: AnyPosition, card: Card): boolean =>
  isSafeOn(new Board(rules, position as Position), encodeCard(card));
