// The lesson of a first game. Its examples show how to move, and make no claim to be the best moves.
import { bestMoves, cardLabel, isCardMove, rankOf, splitMove, suitOf } from '@patience/rules';
import type { CardMove, Move, Rules, View } from '@patience/rules';

export interface Table {
  readonly rules: Rules;
  readonly view: View;
  readonly legal: readonly Move[];
  /** Moves that must not be given as examples. */
  readonly losing?: readonly Move[];
}

export interface Tip {
  readonly text: string;
  /** The move that the text asks for. */
  readonly move?: Move;
}

export interface Step {
  readonly name: string;
  /** The piles to light. */
  readonly lights?: 'foundations' | 'cells';
  tip(table: Table): Tip;
  isLearntBy(move: Move): boolean;
}

const goesHome = (move: Move): boolean => move.endsWith('-f');

/** The moves that one tap on their card would make. */
function tapMoves({ rules, view, legal, losing = [] }: Table): CardMove[] {
  return legal.filter(isCardMove).filter((move) => {
    const { card } = splitMove(move);
    if (losing.includes(move)) return false;
    return rankOf(card) > view.foundations[suitOf(card)] && `${bestMoves(view, legal, card, rules)}` === move;
  });
}

/** The card on which a move builds, if it does. */
function baseOf(move: CardMove, view: View): string | undefined {
  const { to } = splitMove(move);
  const base = typeof to === 'number' ? view.columns[to].cards.at(-1) : undefined;
  return base && cardLabel(base);
}

const labelOf = (move: CardMove): string => cardLabel(splitMove(move).card);

const SUIT_RULES: Readonly<Record<Rules['build'], string>> = {
  'alternate-colours': 'in the other colour',
  'same-suit': 'in the same suit',
  'other-suit': 'in any other suit',
  'any-suit': 'in any suit',
};

const moving: Step = {
  name: 'Moving',
  isLearntBy: isCardMove,
  tip(table) {
    const { rules, view, legal } = table;
    const moves = tapMoves(table);
    const build = moves.find((move) => baseOf(move, view));
    const rule = `Cards go on the next rank up, ${SUIT_RULES[rules.build]}.`;
    if (build) {
      return { text: `${rule} Try it: tap ${labelOf(build)}, or drag it onto ${baseOf(build, view)}.`, move: build };
    }
    const other = moves.find(goesHome) ?? moves.at(0);
    if (other) return { text: `${rule} Tap ${labelOf(other)} to move it, or drag it to the lit place.`, move: other };
    if (legal.some(isCardMove) || !legal.includes('draw')) return { text: `${rule} Drag one there, or tap it.` };
    return { text: `${rule} None fits yet, so tap the stock to draw.`, move: 'draw' };
  },
};

const foundations: Step = {
  name: 'Foundations',
  lights: 'foundations',
  isLearntBy: goesHome,
  tip(table) {
    const move = tapMoves(table).find(goesHome);
    const text = 'The four lit piles are the foundations. Build each suit there, from ace up to king, to win.';
    return { text: move ? `${text} Tap ${labelOf(move)} to send it there.` : text, move };
  },
};

const stock: Step = {
  name: 'The stock',
  isLearntBy: (move) => move === 'draw',
  tip: ({ rules, legal }) => ({
    text: `When nothing useful is left, tap the stock to draw.${rules.redeals === 0 ? ' You go through it only once.' : ''}`,
    move: legal.includes('draw') ? 'draw' : undefined,
  }),
};

const cells: Step = {
  name: 'Cells',
  lights: 'cells',
  isLearntBy: (move) => move.endsWith('-c'),
  tip: () => ({
    text: 'The lit places are cells. Each holds any one card: drag one there to get at the card beneath.',
  }),
};

const help: Step = {
  name: 'If you are stuck',
  isLearntBy: () => true,
  tip: () => ({ text: 'Undo takes back any move, and Hint suggests one. The full rules are in the menu.' }),
};

export function stepsFor(rules: Rules): Step[] {
  return [moving, foundations, ...(rules.stock ? [stock] : rules.cells > 0 ? [cells] : []), help];
}
