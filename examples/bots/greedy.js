// A bot for any game, which looks no further than one move:
//   patience autoplay klondike --deals 1..100 --bot "node examples/bots/greedy.js"
import { createInterface } from 'node:readline';

/** Every pile by its id, with its face-up `cards`. Games such as Klondike list theirs by kind instead. */
function pilesIn({ piles, columns, waste, cells = [] }) {
  if (piles) return piles;
  const numbered = Object.fromEntries(columns.map((column, index) => [index + 1, column]));
  return { ...numbered, waste: { cards: waste }, c: { cards: cells } };
}

/** How much a move is worth, from the cards that can be seen. */
function worth(move, piles) {
  if (move === 'draw' || move === 'redeal') return 1;
  if (move.includes('+')) return 50;
  // Where a deck has a card twice, the move starts with its pile, as in 2:7H-5.
  const [, named, card, to] = /^(?:(\w+):)?(..)-(\w+)$/.exec(move);
  const id = named ?? Object.keys(piles).find((each) => piles[each].cards.includes(card));
  if (!id || id[0] === 'f') return -1; // back from a foundation
  if (to[0] === 'f' || to === 'w') return 50;
  if (to[0] === 'c') return 0;
  if (!/^\d/.test(id)) return 10; // from the waste or a cell
  const from = piles[id];
  if (from.cards.lastIndexOf(card) > 0) return 0;
  if (from.faceDown > 0) return 20 + from.faceDown;
  return piles[to].cards.length > 0 ? 5 : -1;
}

/** Each move that was made in this game, with the table that it was made on. Making it again would go in a circle. */
const tried = new Set();

for await (const line of createInterface({ input: process.stdin })) {
  const { status, deadEnd, played, legal, view } = JSON.parse(line);
  if (status !== 'playing') continue;
  if (played === 0) tried.clear();
  const piles = pilesIn(view);
  const table = JSON.stringify(piles);
  const untried = deadEnd ? [] : legal.filter((move) => !tried.has(table + move));
  const [best = 'resign'] = untried.sort((one, other) => worth(other, piles) - worth(one, piles));
  tried.add(table + best);
  console.log(best);
}
