import {
  SUIT_SYMBOLS,
  cardLabel,
  colourOf,
  describeRedeals,
  pilesOf,
  redealsLeft,
  viewOf,
  viewOfPile,
} from '@patience/rules';
import type { Card, Move, Pile, PileView, Position, Rules } from '@patience/rules';
import { hasColour, styled } from './colour.js';
import { widthOf, type Channel } from './streams.js';
import { wrap } from './words.js';

interface Drawing {
  /** Whether hidden cards are shown, in angle brackets. */
  readonly reveal?: boolean;
  /** A card to pick out, where there is colour. */
  readonly mark?: Move | null;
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
const CELLS_HEADING: string = 'Cells       ';

/** The table, with each column's top card lowest. It closes up to fit a narrow terminal. */
export function drawPosition(rules: Rules, position: Position, { reveal, mark, channel }: Drawing = {}): string {
  const view = viewOf(position);
  const piles = pilesOf(rules).map((pile) => viewOfPile(view, pile));
  const ofKind = (wanted: Pile['kind']): PileView[] => piles.filter(({ kind }) => kind === wanted);
  const columns = ofKind('column');
  const { stock, waste } = position;
  const width = widthOf(channel);
  const colour = hasColour(channel);
  const [size, gap] = SPACINGS.find(([size, gap]) => (size + gap) * columns.length - gap <= width) ?? SPACINGS[3];
  const row = (fields: readonly string[]): string => fields.join(' '.repeat(gap));
  const field = (text: string): string => text.padStart(3).padEnd(size);
  const dim = (text: string): string => styled('dim', text, channel);
  const label = (card: Card): string => (colour ? cardLabel(card) : card);
  const up = (card: Card): string => {
    const paper = mark?.startsWith(card) ? 'bgYellowBright' : 'bgWhiteBright';
    return styled([paper, colourOf(card) === 'red' ? 'red' : 'black'], field(label(card)), channel);
  };
  const back = styled(['bgBlue', 'cyan'], colour ? '░'.repeat(size) : field('##'), channel);
  const down = (card: Card): string => (reveal ? dim(`<${card}>`.slice(0, size)) : back);

  const topOf = ({ cards, suit }: PileView): string =>
    cards.length > 0
      ? up(cards[cards.length - 1])
      : dim(field(`-${suit ? (colour ? SUIT_SYMBOLS[suit] : suit) : '-'}`));
  // The terminal lists the suits in alphabetical order.
  const foundations = ofKind('foundation').sort((a, b) => (a.id < b.id ? -1 : 1));
  const lines = [`Foundations ${row(foundations.map(topOf))}`];
  const cells = ofKind('cell').map(topOf);
  const perLine = Math.max(1, Math.floor((width - CELLS_HEADING.length + gap) / (size + gap)));
  for (let first = 0; first < cells.length; first += perLine) {
    lines.push(
      `${first === 0 ? CELLS_HEADING : ' '.repeat(CELLS_HEADING.length)}${row(cells.slice(first, first + perLine))}`,
    );
  }
  if (rules.stock) {
    const heading = `Stock ${String(stock.length).padEnd(2)}    Waste `;
    // The cards that a table would fan are drawn as cards. Each of the others takes at most four characters, as do the dots.
    const fan = waste.slice(-rules.drawCount);
    const room = Math.floor((width - heading.length - (rules.drawCount - 1) * (size + 1)) / 4) - 2;
    const listed = Math.max(0, Math.min(WASTE_SHOWN - fan.length, room));
    const buried = waste.slice(0, -rules.drawCount);
    const under = [
      ...(buried.length > listed ? ['...'] : []),
      ...buried.slice(Math.max(buried.length - listed, 0)).map(label),
      '',
    ].join(' ');
    lines.push('', `${heading}${dim(under)}${fan.map(up).join(' ') || ' --'}`);
    if (rules.drawCount > 1 || rules.redeals !== 0) {
      lines.push(dim(`Draw ${rules.drawCount}, ${describeRedeals(redealsLeft(rules, view))}`));
    }
    if (reveal && stock.length > 0) lines.push(dim(wrap(`To come: ${stock.join(' ')}`)));
  }
  lines.push('', dim(row(columns.map(({ id }) => field(id)))));
  const height = Math.max(1, ...position.columns.map((cards) => cards.length));
  for (let level = 0; level < height; level++) {
    const fields = columns.map((pile) => {
      const card = position.columns[pile.index].at(level);
      if (card) return level < pile.faceDown ? down(card) : up(card);
      return level === 0 ? topOf(pile) : field('');
    });
    lines.push(row(fields));
  }
  return lines.map((line) => line.trimEnd()).join('\n');
}

export function drawMoves(label: string, moves: readonly Move[]): string {
  return wrap(`${label}: ${moves.join(' ') || 'none'}`);
}
