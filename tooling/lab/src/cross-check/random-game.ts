// Random rules and positions. The types make a new field of `Rules` or `Position` a compile error until it is varied here.
import { DECK, LIFTS, SUITS, defineGame, rankOf, suitOf, type Card, type Position, type Rules } from '@patience/rules';
import { shuffled, type Random } from '@patience/solver/internal/coach/random';

export const upTo = (random: Random, most: number): number => Math.floor(random() * (most + 1));
export const oneOf = <Item>(random: Random, items: readonly Item[]): Item => items[upTo(random, items.length - 1)];

/** Any valid definition can come up. The values that the specialised models need come up more often. */
export function randomRules(random: Random): Rules {
  const usually = <Item>(usual: Item, ...others: Item[]): Item => (random() < 0.65 ? usual : oneOf(random, others));
  const width = 1 + upTo(random, usually(6, 12));
  const stock = random() < 0.5;
  const columns = new Array<number>(width).fill(0);
  const cells = usually(0, 1, 1, 2, 2, 3, 4, upTo(random, 8));
  const filledCells = usually(0, upTo(random, cells));
  const acesHome = random() < 0.2;
  const deck = 52 - filledCells - (acesHome ? 4 : 0);
  const lastResort = stock && cells === 0 && random() < 0.2;
  const cycles = stock && !lastResort && random() < 0.7;
  for (let left = stock ? upTo(random, deck - 1) : deck; left > 0; left--) columns[upTo(random, width - 1)]++;
  const hides = random() < 0.5;
  const lift = oneOf<Rules['lift']>(random, stock ? ['runs', 'runs', ...LIFTS] : LIFTS);
  const spaces: Rules['spaces'] = stock ? oneOf(random, ['anything', 'kings']) : usually('anything', 'kings');
  const rules: Rules = {
    name: 'random',
    title: 'Random',
    columns,
    faceDown: columns.map((height) => (hides ? upTo(random, Math.max(0, height - 1)) : 0)),
    build: usually('alternate-colours', 'same-suit', 'other-suit', 'any-suit'),
    lift,
    // Where any cards move together, a space that takes anything leaves few positions lost.
    spaces: lift === 'any-cards' ? usually('kings', spaces) : spaces,
    stock,
    forcedAces: random() < 0.3,
    worryBack: random() < 0.5,
    draw: lastResort ? 'last-resort' : 'any-time',
    drawCount: cycles ? oneOf(random, [1, 1, 2, 3, 3]) : 1,
    redeals: cycles ? oneOf(random, [0, 1, 2, 'unlimited', 'unlimited']) : 0,
    cells,
    filledCells,
    acesHome,
  };
  return defineGame(rules);
}

/** A position with `count` cards still in play, in no order. It may have forced steps left to make. */
export function randomPosition(random: Random, rules: Rules, count: number): Position {
  const foundations = { C: 13, D: 13, H: 13, S: 13 };
  for (let left = count; left > 0; left--) {
    const unfinished = SUITS.filter((suit) => foundations[suit] > 0);
    foundations[oneOf(random, unfinished)]--;
  }
  const cards = shuffled(
    DECK.filter((card) => rankOf(card) > foundations[suitOf(card)]),
    random,
  );
  const stock = cards.splice(0, rules.stock ? upTo(random, Math.floor(count * 0.7)) : 0);
  const waste = stock.splice(0, upTo(random, stock.length >> 1));
  const filled = cards.splice(0, upTo(random, rules.cells));
  const cells = Array.from({ length: rules.cells }, (_, cell) => filled[cell] ?? null);
  const redeals = upTo(random, rules.redeals === 'unlimited' ? 1 : rules.redeals);
  const columns: Card[][] = rules.columns.map(() => []);
  // Dealing in rows leaves no column empty, which makes for tighter positions than scattering does.
  const inRows = random() < 0.7;
  cards.forEach((card, at) => columns[inRows ? at % columns.length : upTo(random, columns.length - 1)].push(card));
  const faceDown = columns.map(({ length }, column) => Math.min(rules.faceDown[column], Math.max(0, length - 1)));
  return { columns, faceDown, stock, waste, foundations, cells, redeals } satisfies Required<Position>;
}
