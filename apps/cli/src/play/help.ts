import { describeMoveIn, isBuilder, pileInWords, pilesOf, type AnyRules, type Move, type Pile } from '@patience/rules';
import { lineWidth, plain } from '../terminal/words.js';

type Entry = readonly [typed: string, does: string];

/** What a game has: a kind of pile, `pairs` or `twins`. */
function featuresOf(rules: AnyRules): (feature: Pile['kind'] | 'pairs' | 'twins') => boolean {
  const features = pilesOf(rules).flatMap(({ kind, pairs, prefix }) => [kind, pairs && 'pairs', prefix && 'twins']);
  return (feature) => features.includes(feature);
}

/** How to play from a game's first cell, if it has one. It may be a reserve, which takes no card. */
function fromCell(rules: AnyRules): Entry | undefined {
  const cell = pilesOf(rules).find(({ kind }) => kind === 'cell');
  return cell && [cell.id, `from ${plain(pileInWords(cell))}`];
}

/** The line above the prompt. */
export function promptFor(rules: AnyRules, legal: readonly Move[]): string {
  const has = featuresOf(rules);
  const [verb] = plain(describeMoveIn(rules, 'draw')).split(' ');
  const other = has('pairs') ? ' or a pair (qs ah)' : has('column') ? ' or a column (5)' : '';
  const cell = legal.some((move) => move.includes('-c')) ? '5 c to a cell' : fromCell(rules)?.join(' ');
  const more = `${has('stock') ? `, d to ${verb}` : ''}${cell ? `, ${cell}` : ''}`;
  return `Type a card (7h)${other}${more}, u undo, h hint, ? help, q quit`;
}

/** A game's moves, as far as its piles tell them. Without a game, they are those of the builders. */
function movesIn(rules?: AnyRules): Entry[] {
  const has = rules ? featuresOf(rules) : (feature: string): boolean => feature !== 'pairs' && feature !== 'twins';
  const own = rules && !isBuilder(rules) ? rules.family.definition : undefined;
  const entries: readonly (Entry | false | undefined)[] = [
    ['7h', 'send 7H to its best place'],
    has('pairs') && ['qs ah', 'pair QS with AH'],
    has('column') && ['5', 'from column 5'],
    has('column') && (has('foundation') || !has('waste')) && ['7h 3, 5 3', 'to column 3'],
    has('twins') && ['2:7h 3', 'the 7H of column 2, to 3'],
    !own && ['7h f, 5 f', 'to the foundation'],
    has('waste') && (has('foundation') ? ['w', 'from the waste'] : ['7h w', 'to the waste']),
    rules && own ? fromCell(rules) : has('cell') && ['7h c, c2', 'to a cell, or from cell 2'],
    has('stock') && ['d, draw', plain(own?.drawName ?? 'take from the stock')],
    (own ? own.redealsLeft : has('stock')) && ['rd, redeal', 'turn the waste over'],
    !own && ['f, finish', 'send the last cards home'],
    !own && ['auto', 'safe autoplay on or off'],
  ];
  return entries.flatMap((entry) => (entry ? [entry] : []));
}

const TOPICS: Readonly<Record<string, readonly Entry[]>> = {
  'Second thoughts': [
    ['u, undo', 'take a move back'],
    ['r, redo', 'make it again'],
    ['h, hint', 'from the visible cards'],
    ['m, moves', 'list the legal moves'],
    ['back', 'to the last winnable place'],
    ['restart', 'to the deal'],
  ],
  'The game': [
    ['n, new [N]', 'another deal'],
    ['save [FILE]', 'as a record; .jsonl, a log'],
    ['link', 'an address to share'],
    ['share', 'a win, with no spoilers'],
    ['note TEXT', 'comment on the last move'],
    ['rules', 'how to play'],
    ['resign', 'give up'],
    ['q, quit', '--resume comes back'],
  ],
};

const COLUMN: number = 40;

/** Everything that a player can type: in two columns, if there is room. */
export function listCommands(rules?: AnyRules): string {
  const paired = lineWidth() >= 80;
  const linesOf = (entries: readonly Entry[]): string[] => {
    const cells = entries.map(([typed, does]) => `${typed.padEnd(12)}${does}`);
    if (!paired) return cells.map((cell) => ` ${cell}`);
    return cells.flatMap((cell, at) => (at % 2 ? [] : `  ${cell.padEnd(COLUMN)}${cells[at + 1] ?? ''}`.trimEnd()));
  };
  return Object.entries({ Moves: movesIn(rules), ...TOPICS })
    .flatMap(([topic, entries]) => [topic, ...linesOf(entries)])
    .join('\n');
}
