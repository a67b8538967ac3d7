// The lesson of a first game. Its examples show how to move, and make no claim to be the best moves.
import { pilesIn } from '$lib/games/piles.js';
import { bestMovesAt, cardLabel, cardsOf, describeMoveIn, howToPlay, redealsLeft } from '@patience/rules';
import { isBuilder, locateMove, pilesOf, type AnyRules, type AnyView, type Move, type Rules } from '@patience/rules';

export interface Table {
  readonly rules: AnyRules;
  readonly view: AnyView;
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

const takesCard = (move: Move): boolean => cardsOf(move).length > 0;

/** A move that one tap makes, with the labels of the card to tap and of any card that it goes onto. */
interface Example {
  readonly move: Move;
  readonly card: string;
  readonly onto?: string;
}

function examplesOn({ rules, view, legal, losing = [] }: Table): Example[] {
  const piles = pilesIn(rules, view);
  return legal.flatMap((move) => {
    const { source, target } = locateMove(move, piles);
    if (!source || losing.includes(move) || ['foundation', 'stock'].includes(source.pile.kind)) return [];
    if (String(bestMovesAt(source, view, legal, rules)) !== move) return [];
    const base = goesHome(move) || target?.kind === 'cell' ? undefined : target?.cards.at(-1);
    return [{ move, card: cardLabel(source.card), onto: base && cardLabel(base) }];
  });
}

const SUIT_RULES: Readonly<Record<Rules['build'], string>> = {
  'alternate-colours': 'in the other colour',
  'same-suit': 'in the same suit',
  'other-suit': 'in any other suit',
  'any-suit': 'in any suit',
};

/** The rules of a game in code open with its aim, and then say how a card moves. */
function howCardsMove(rules: AnyRules): string {
  if (!isBuilder(rules)) return howToPlay(rules).slice(0, 2).join(' ');
  const carried = rules.lift === 'any-cards' ? ' Any face-up card moves, with all that lies on it.' : '';
  return `Cards go on the next rank up, ${SUIT_RULES[rules.build]}.${carried}`;
}

const moving: Step = {
  name: 'Moving',
  isLearntBy: takesCard,
  tip(table) {
    const { rules, legal } = table;
    const [examples, rule] = [examplesOn(table), howCardsMove(rules)];
    const example = examples.find(({ onto }) => onto) ?? examples.find(({ move }) => goesHome(move)) ?? examples.at(0);
    if (example) {
      const { move, card, onto } = example;
      const ways = onto
        ? `Try it: tap ${card}, or drag it onto ${onto}`
        : `Tap ${card} to move it, or drag it to the lit place`;
      return { text: `${rule} ${ways}.`, move };
    }
    if (legal.some(takesCard) || !legal.includes('draw')) return { text: `${rule} Drag a card, or tap it.` };
    return { text: `${rule} None fits yet, so tap the stock to draw.`, move: 'draw' };
  },
};

const foundations: Step = {
  name: 'Foundations',
  lights: 'foundations',
  isLearntBy: goesHome,
  tip(table) {
    const { move, card } = examplesOn(table).find((example) => goesHome(example.move)) ?? {};
    const text = 'The four lit piles are the foundations. Build each suit there, from ace up to king, to win.';
    return { text: move ? `${text} Tap ${card} to send it there.` : text, move };
  },
};

const stock: Step = {
  name: 'The stock',
  isLearntBy: (move) => move === 'draw',
  tip: ({ rules, view, legal }) => ({
    text: `When nothing useful is left, tap the stock to ${describeMoveIn(rules, 'draw')}.${redealsLeft(rules, view) !== undefined ? '' : ' You go through it only once.'}`,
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

export function stepsFor(rules: AnyRules): Step[] {
  const has = (kind: string): boolean => pilesOf(rules).some((pile) => pile.kind === kind);
  return [
    moving,
    ...(isBuilder(rules) ? [foundations] : []),
    ...(has('stock') ? [stock] : has('cell') ? [cells] : []),
    help,
  ];
}
