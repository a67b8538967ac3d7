import { SUIT_SYMBOLS, blockedCards, cardLabel, cardsOf, colourOf, describeRedeals, faceDownIn } from '@patience/rules';
import { isBuilder, locateMove, pilesOf, redealsLeft, viewOf, viewOfPile } from '@patience/rules';
import type { AnyPosition, AnyRules, Card, Move, Pile, PileView } from '@patience/rules';
import { capitalise } from '@patience/session';
import { widthOf, type Channel } from './streams.js';
import { hasColour, plain, styled, wrap } from './words.js';

interface Drawing {
  /** Whether hidden cards are shown, in angle brackets. */
  readonly reveal?: boolean;
  /** The move that was made last, whose card is picked out where there is colour. */
  readonly last?: Move | null;
  /** A move that is yet to be made, whose cards are picked out instead. */
  readonly next?: Move | null;
  readonly channel?: Channel;
}

/** A card's width and the gap after it, roomiest first. With the first, thirteen columns fit 80 characters. */
const SPACINGS: readonly (readonly [size: number, gap: number])[] = [
  [4, 2],
  [4, 1],
  [3, 1],
  [3, 0],
];

const WASTE_SHOWN: number = 8;

const heightOf = ({ faceDown, cards }: PileView): number => faceDown + cards.length;

/** The table of any game, with each column's top card lowest. It closes up to fit a narrow terminal. */
export function drawPosition(rules: AnyRules, position: AnyPosition, drawing: Drawing = {}): string {
  const { reveal, last, next, channel } = drawing;
  const view = viewOf(position);
  const piles = pilesOf(rules).map((pile) => viewOfPile(view, pile));
  const ofKind = (wanted: Pile['kind']): PileView[] => piles.filter(({ kind }) => kind === wanted);
  const [columns, [stock], [waste]] = [ofKind('column'), ofKind('stock'), ofKind('waste')];
  const places = piles.flatMap((pile) => (pile.at ? { pile, across: pile.at[0], down: pile.at[1] } : []));
  const span = Math.max(columns.length, ...places.map(({ across }) => across + 1));
  const [width, colour] = [widthOf(channel), hasColour(channel)];
  const [size, gap] = SPACINGS.find(([size, gap]) => (size + gap) * span - gap <= width) ?? SPACINGS[3];
  const row = (fields: readonly string[]): string => fields.join(' '.repeat(gap));
  const field = (text: string): string => text.padStart(3).padEnd(size);
  const dim = (text: string): string => styled('dim', text, channel);
  const label = (card: Card): string => (colour ? cardLabel(card) : card);
  const back = styled(['bgBlue', 'cyan'], colour ? '░'.repeat(size) : field('##'), channel);
  const mark = next ?? last;
  const { source, partner, target } = mark ? locateMove(mark, piles) : {};

  /** Only its pile tells a card from its twin. */
  function isMarked(pile: PileView, index: number): boolean {
    if (!mark || !cardsOf(mark).includes(pile.cards[index])) return false;
    const ends = next ? [source?.pile, partner?.pile] : [target];
    return !pile.prefix || (ends.includes(pile) && pile.cards.lastIndexOf(pile.cards[index]) === index);
  }

  /** The card at one level of a pile, counted from the bottom. Without a level, the top card or an empty space. */
  function cardIn(pile: PileView, level: number = heightOf(pile) - 1): string {
    const { suit, faceDown, cards } = pile;
    if (level < 0) return dim(field(`-${suit ? (colour ? SUIT_SYMBOLS[suit] : suit) : '-'}`));
    if (level < faceDown) return reveal ? dim(`<${faceDownIn(position, pile)[level]}>`.slice(0, size)) : back;
    const index = level - faceDown;
    if (index >= cards.length) return field('');
    const plainPaper = index < blockedCards(rules, pile) ? 'bgWhite' : 'bgWhiteBright';
    const paper = isMarked(pile, index) ? 'bgYellowBright' : plainPaper;
    return styled([paper, colourOf(cards[index]) === 'red' ? 'red' : 'black'], field(label(cards[index])), channel);
  }

  /** A pile that takes whole runs shows the first card of each. */
  function facesOf(pile: PileView): string[] {
    const runs = Math.floor(heightOf(pile) / (pile.runLength ?? Infinity));
    if (runs === 0) return [cardIn(pile)];
    return Array.from({ length: runs }, (_, run) => cardIn(pile, run * (pile.runLength as number)));
  }

  /** Foundations or cells, on as many lines as they need. A lone pile goes by its own name, and is counted. */
  function shelf(plural: string, shelved: readonly PileView[], room: number): string[] {
    const lone = shelved.length === 1 && !/\d$/.test(shelved[0].name) ? shelved[0] : undefined;
    const heading = (lone ? capitalise(plain(lone.name)) : plural).padEnd(11) + ' ';
    const faces = shelved.flatMap(facesOf);
    if (lone && !lone.runLength && heightOf(lone) > 1) faces.push(dim(`(${heightOf(lone)})`));
    const perLine = Math.max(1, Math.min(faces.length, Math.floor((room - heading.length + gap) / (size + gap))));
    return Array.from({ length: Math.ceil(faces.length / perLine) }, (_, line) => {
      return (line ? ' '.repeat(heading.length) : heading) + row(faces.slice(line * perLine, (line + 1) * perLine));
    });
  }

  function talon(): string[] {
    const drawCount = isBuilder(rules) ? rules.drawCount : (waste?.fan ?? 1);
    const face = stock?.cards.length ? `${cardIn(stock)}  ` : '';
    let line = stock ? `Stock ${String(heightOf(stock)).padEnd(2)}${face ? ` ${face}` : '    '}` : '';
    if (waste) {
      // The cards that a table would fan are drawn as cards. Each of the others takes at most four characters, as do the dots.
      const [fan, buried] = [waste.cards.slice(-drawCount), waste.cards.slice(0, -drawCount)];
      const used = 'Stock 24    Waste '.length + (face ? size : 0) + (drawCount - 1) * (size + 1);
      const listed = Math.max(0, Math.min(WASTE_SHOWN - fan.length, Math.floor((width - used) / 4) - 2));
      const under = buried.slice(Math.max(buried.length - listed, 0)).map(label);
      const fanned = fan.map((_, index) => cardIn(waste, heightOf(waste) - fan.length + index)).join(' ');
      line += `Waste ${dim([...(buried.length > listed ? ['...'] : []), ...under, ''].join(' '))}${fanned || ' --'}`;
    }
    const left = redealsLeft(rules, view);
    // Only a builder's rules say how many cards a draw turns.
    const redeals = `${isBuilder(rules) ? `draw ${drawCount}, ` : ''}${describeRedeals(left ?? 0)}`;
    const toCome = reveal && stock ? [...faceDownIn(position, stock), ...stock.cards.slice(0, -1)].reverse() : [];
    return [
      line,
      (isBuilder(rules) && drawCount > 1) || left !== undefined ? dim(capitalise(redeals)) : '',
      toCome.length > 0 ? dim(wrap(`To come: ${toCome.join(' ')}`)) : '',
    ].filter(Boolean);
  }

  /** A dot keeps the place of a card that has gone. */
  function picture(): string[] {
    const rows = [...new Set(places.map(({ down }) => down))].sort((one, other) => one - other);
    return rows.map((wanted) => {
      let [line, end] = ['', 0];
      for (const { pile, across } of places.filter(({ down }) => down === wanted).sort((a, b) => a.across - b.across)) {
        const start = Math.max(end, Math.round(across * (size + gap)));
        line += ' '.repeat(start - end) + (heightOf(pile) > 0 ? cardIn(pile) : dim(field('.')));
        end = start + size;
      }
      return line;
    });
  }

  function tableau(): string[] {
    if (columns.length === 0) return [];
    const levels = Array.from({ length: Math.max(1, ...columns.map(heightOf)) }, (_, level) =>
      row(columns.map((pile) => cardIn(pile, level === 0 && heightOf(pile) === 0 ? -1 : level))),
    );
    return [dim(row(columns.map(({ id }) => field(id)))), ...levels];
  }

  // The terminal lists the suits in alphabetical order, and always on one line.
  const foundations = ofKind('foundation').sort((one, other) => (one.suit ?? '').localeCompare(other.suit ?? ''));
  const shelves = [
    ...shelf('Foundations', foundations, foundations[0]?.suit ? Infinity : width),
    ...shelf('Cells', ofKind('cell'), width),
  ];
  return [shelves, talon(), picture(), tableau()]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => line.trimEnd()).join('\n'))
    .join('\n\n');
}

export function drawMoves(label: string, moves: readonly Move[]): string {
  return wrap(`${label}: ${moves.join(' ') || 'none'}`);
}
