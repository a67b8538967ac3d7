// A bot for any game, which looks no further than one move:
//   patience autoplay klondike --deals 1..100 --bot "node examples/bots/greedy.js"
import { createInterface } from 'node:readline';

/** How much a move is worth, from the cards that can be seen. */
function worth(move, { columns, waste, cells = [] }) {
  if (move === 'draw' || move === 'redeal') return 1;
  const [card, to] = move.split('-');
  if (to === 'f') return 50;
  if (to === 'c') return 0;
  if (waste.includes(card) || cells.includes(card)) return 10;
  const from = columns.find(({ cards }) => cards.includes(card));
  if (!from) return -1; // back from a foundation
  if (from.cards[0] !== card) return 0;
  if (from.faceDown > 0) return 20 + from.faceDown;
  return columns[to - 1].cards.length > 0 ? 5 : -1;
}

/** Each move that was made in this game, with the table that it was made on. Making it again would go in a circle. */
const tried = new Set();

for await (const line of createInterface({ input: process.stdin })) {
  const { status, deadEnd, played, legal, view } = JSON.parse(line);
  if (status !== 'playing') continue;
  if (played === 0) tried.clear();
  const table = JSON.stringify([view.columns, view.waste, view.cells]);
  const untried = deadEnd ? [] : legal.filter((move) => !tried.has(table + move));
  const [best = 'resign'] = untried.sort((one, other) => worth(other, view) - worth(one, view));
  tried.add(table + best);
  console.log(best);
}
