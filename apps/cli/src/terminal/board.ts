import type { Game } from '@patience/engine';
import { SUITS, SUIT_SYMBOLS, cardLabel, cardOf, colourOf, findGame, formatHouseRules } from '@patience/rules';
import type { Card, Move, Position, Rules } from '@patience/rules';
import { coloursFor, wrap, type Colours } from './output.js';

export interface Drawing {
  /** Whether hidden cards are shown, in angle brackets. */
  readonly reveal?: boolean;
  /** A card to pick out, where there is colour. */
  readonly mark?: Move | null;
  readonly stream?: NodeJS.WriteStream;
}

/** Every cell is four characters wide, and two apart: thirteen columns fit a line. */
const GAP: string = '  ';
const BLANK: string = '    ';
const WASTE_SHOWN: number = 8;

function face(card: Card, colours: Colours, mark: Drawing['mark']): string {
  if (!colours.isColorSupported) return ` ${card} `;
  const ink = colourOf(card) === 'red' ? colours.red : colours.black;
  const paper = mark?.startsWith(card) ? colours.bgYellowBright : colours.bgWhiteBright;
  return paper(ink(`${cardLabel(card).padStart(3)} `));
}

function back(colours: Colours): string {
  return colours.isColorSupported ? colours.bgBlue(colours.cyan('░░░░')) : ' ## ';
}

/** The table, with each column's top card lowest. */
export function drawPosition(rules: Rules, position: Position, { reveal, mark, stream }: Drawing = {}): string {
  const { columns, faceDown, foundations, stock, waste } = position;
  const colours = coloursFor(stream);
  const up = (card: Card): string => face(card, colours, mark);
  const down = (card: Card): string => (reveal ? colours.dim(`<${card}>`) : back(colours));
  const homes = SUITS.map((suit) =>
    foundations[suit] > 0
      ? up(cardOf(foundations[suit], suit))
      : colours.dim(` -${colours.isColorSupported ? SUIT_SYMBOLS[suit] : suit} `),
  );
  const lines = [`Foundations ${homes.join(GAP)}`];
  if (rules.stock) {
    const covered = waste.slice(-WASTE_SHOWN, -1).map((card) => (colours.isColorSupported ? cardLabel(card) : card));
    const under = [...(waste.length > WASTE_SHOWN ? ['...'] : []), ...covered].map((card) => `${card} `).join('');
    const top = waste.at(-1);
    lines.push('', `Stock ${String(stock.length).padEnd(2)}    Waste ${colours.dim(under)}${top ? up(top) : ' --'}`);
    if (reveal && stock.length > 0) lines.push(colours.dim(wrap(`To come: ${stock.join(' ')}`)));
  }
  lines.push('', colours.dim(columns.map((_, column) => `${String(column + 1).padStart(3)} `).join(GAP)));
  const rows = Math.max(1, ...columns.map((cards) => cards.length));
  for (let row = 0; row < rows; row++) {
    const cells = columns.map((cards, column) => {
      if (row < cards.length) return row < faceDown[column] ? down(cards[row]) : up(cards[row]);
      return row === 0 ? colours.dim(' -- ') : BLANK;
    });
    lines.push(cells.join(GAP));
  }
  return lines.map((line) => line.trimEnd()).join('\n');
}

export function drawMoves(label: string, moves: readonly Move[]): string {
  return wrap(`${label}: ${moves.join(' ') || 'none'}`);
}

/** "Somerset (worry-back=off)" */
export function nameRules(rules: Rules): string {
  const settings = formatHouseRules(rules, findGame(rules.name) ?? rules);
  return settings ? `${rules.title} (${settings})` : rules.title;
}

/** "Somerset, deal 2" */
export function nameGame({ rules, start }: Game): string {
  return nameRules(rules) + (start.deal === undefined ? '' : `, deal ${start.deal}`);
}
