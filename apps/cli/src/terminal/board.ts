import { SUITS, SUIT_SYMBOLS, cardLabel, cardOf, colourOf } from '@patience/rules';
import type { Card, Move, Position, Rules } from '@patience/rules';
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

/** A cell's width and the gap after it, roomiest first. With the first, thirteen columns fit 80 characters. */
const SPACINGS: readonly (readonly [cell: number, gap: number])[] = [
  [4, 2],
  [4, 1],
  [3, 1],
  [3, 0],
];

const WASTE_SHOWN: number = 8;

/** The table, with each column's top card lowest. It closes up to fit a narrow terminal. */
export function drawPosition(rules: Rules, position: Position, { reveal, mark, channel }: Drawing = {}): string {
  const { columns, faceDown, foundations, stock, waste } = position;
  const width = widthOf(channel);
  const colour = hasColour(channel);
  const [size, gap] = SPACINGS.find(([cell, gap]) => (cell + gap) * columns.length - gap <= width) ?? SPACINGS[3];
  const row = (cells: readonly string[]): string => cells.join(' '.repeat(gap));
  const cell = (text: string): string => text.padStart(3).padEnd(size);
  const dim = (text: string): string => styled('dim', text, channel);
  const label = (card: Card): string => (colour ? cardLabel(card) : card);
  const up = (card: Card): string => {
    const paper = mark?.startsWith(card) ? 'bgYellowBright' : 'bgWhiteBright';
    return styled([paper, colourOf(card) === 'red' ? 'red' : 'black'], cell(label(card)), channel);
  };
  const back = styled(['bgBlue', 'cyan'], colour ? '░'.repeat(size) : cell('##'), channel);
  const down = (card: Card): string => (reveal ? dim(`<${card}>`.slice(0, size)) : back);

  const homes = SUITS.map((suit) =>
    foundations[suit] > 0 ? up(cardOf(foundations[suit], suit)) : dim(cell(`-${colour ? SUIT_SYMBOLS[suit] : suit}`)),
  );
  const lines = [`Foundations ${row(homes)}`];
  if (rules.stock) {
    const heading = `Stock ${String(stock.length).padEnd(2)}    Waste `;
    // Each card takes at most four characters, and so do the dots.
    const shown = Math.max(1, Math.min(WASTE_SHOWN, Math.floor((width - heading.length) / 4) - 1));
    const under = [...(waste.length > shown ? ['...'] : []), ...waste.slice(-shown, -1).map(label), ''].join(' ');
    const top = waste.at(-1);
    lines.push('', `${heading}${dim(under)}${top ? up(top) : ' --'}`);
    if (reveal && stock.length > 0) lines.push(dim(wrap(`To come: ${stock.join(' ')}`)));
  }
  lines.push('', dim(row(columns.map((_, column) => cell(String(column + 1))))));
  const height = Math.max(1, ...columns.map((cards) => cards.length));
  for (let index = 0; index < height; index++) {
    const cells = columns.map((cards, column) => {
      if (index < cards.length) return index < faceDown[column] ? down(cards[index]) : up(cards[index]);
      return index === 0 ? dim(cell('--')) : cell('');
    });
    lines.push(row(cells));
  }
  return lines.map((line) => line.trimEnd()).join('\n');
}

export function drawMoves(label: string, moves: readonly Move[]): string {
  return wrap(`${label}: ${moves.join(' ') || 'none'}`);
}
