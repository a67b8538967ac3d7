import { readFileSync } from 'node:fs';
import { GAMES, defineGame, isRefusal, legalMoves, newGame, perform, withHouseRules } from '@patience/engine';
import { pasSeul, somerset, type Command, type Game } from '@patience/engine';
import { freecell, klondike } from '@patience/rules';
import fc from 'fast-check';
import { ReadError, buildTree, readGames, type RecordDefaults, type TreeNode } from '../src/index.js';

export const SEEDED = { seed: 52, numRuns: 100 };

/** A file that another program printed. */
export const printed = (name: string) =>
  readFileSync(new URL(`../fixtures/other-programs/${name}.txt`, import.meta.url), 'utf8');

const custom = defineGame({
  name: 'wide',
  title: 'Wide "and" odd ♠',
  columns: Array(13).fill(2),
  faceDown: Array(13).fill(1),
  build: 'any-suit',
  worryBack: true,
});

export const anyRules = fc.constantFrom(
  ...GAMES,
  withHouseRules(pasSeul, 'worry-back=on draw=last-resort'),
  withHouseRules(somerset, 'worry-back=off'),
  withHouseRules(klondike, 'draw-count=3 redeals=1'),
  withHouseRules(freecell, 'cells=0 worry-back=on'),
  defineGame({
    name: 'klondike',
    columns: [9, 9, 9, 9],
    cells: 3,
    filledCells: 1,
    acesHome: true,
    drawCount: 2,
    redeals: 2,
  }),
  custom,
);

const awkward = fc.constantFrom(...'{}[]()"\\nu0#*\n\r\t\x1b\x9b\u2028\ud800 é', '😀', '\\u0041', '7H-3');
const anyText = fc.oneof(fc.string({ unit: awkward }), fc.string({ unit: 'binary' }));

/** A command, or a number that picks one of the legal moves. */
export const anyActions = fc.array(
  fc.oneof(
    { weight: 30, arbitrary: fc.nat(1000) },
    { weight: 12, arbitrary: fc.constantFrom({ type: 'undo' }, { type: 'undo' }, { type: 'redo' }) },
    { weight: 1, arbitrary: fc.constantFrom({ type: 'restart' }, { type: 'assist' }) },
    { weight: 1, arbitrary: fc.record({ type: fc.constant('jump'), to: fc.nat(40) }) },
    { weight: 2, arbitrary: fc.record({ type: fc.constant('comment'), text: anyText }) },
  ),
  { maxLength: 120, size: 'max' },
);

export function commandFor(game: Game, action: number | object): Command {
  if (typeof action !== 'number') return action as Command;
  const legal = legalMoves(game.rules, game.point.position).sort();
  return { type: 'move', move: legal[action % legal.length] ?? 'draw', at: game.log.length * 250 };
}

export function playOut(start: Game, actions: (number | object)[], autoplay = false): Game {
  return actions.reduce<Game>((game, action) => {
    const next = perform(game, commandFor(game, action), autoplay);
    return isRefusal(next) ? game : next;
  }, start);
}

export const anyGame = fc
  .record({
    rules: anyRules,
    deal: fc.integer({ min: 1, max: 2 ** 31 - 1 }),
    from: fc.constantFrom('number', 'cards', 'position'),
    tags: fc.dictionary(fc.constantFrom('Player', 'player', 'Date', 'a-b_c'), anyText),
    actions: anyActions,
    autoplay: fc.boolean(),
    resign: fc.boolean(),
  })
  .map(({ rules, deal, from, tags, actions, autoplay, resign }) => {
    const dealt = newGame(rules, deal);
    const starts = { number: deal, cards: dealt.start.cards, position: playOut(dealt, actions).point.position };
    const start = newGame(rules, starts[from], tags);
    return playOut(start, resign ? [...actions, { type: 'resign' }] : actions, autoplay);
  });

export function pathTo(node: TreeNode): string {
  return node.parent ? `${pathTo(node.parent)} ${node.move}` : '';
}

/** All that a record must keep of a game. */
export function essenceOf(game: Game) {
  const { root, mainLine } = buildTree(game);
  const outline = (node: TreeNode) => [node.move, node.comments, node.children.map(outline)];
  const { start, resigned, assisted, point } = game;
  return { start, resigned, assisted, position: point.position, end: pathTo(mainLine.at(-1)!), tree: outline(root) };
}

/** Why a text is refused, as "code line:column message". Any error but a ReadError fails the test. */
export function faultIn(text: string, defaults?: RecordDefaults) {
  try {
    Array.from(readGames(text, defaults));
    return 'none';
  } catch (error) {
    if (error instanceof ReadError) return `${error.code} ${error.line}:${error.column} ${error.message}`;
    throw error;
  }
}
