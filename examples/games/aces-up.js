// Aces Up, a whole game in one file. It needs no import: a card is two letters, such as "7H".
//   patience play --rules examples/games/aces-up.js

const COLUMNS = ['1', '2', '3', '4'];

/** Aces are high. */
const rankOf = (card) => '23456789TJQKA'.indexOf(card[0]);
const suitOf = (card) => card[1];

/** Whether some column ends in a higher card of the same suit. */
function isBeaten(card, piles) {
  const tops = COLUMNS.flatMap((id) => piles[id].slice(-1));
  return tops.some((top) => suitOf(top) === suitOf(card) && rankOf(top) > rankOf(card));
}

/** @type {import('@patience/rules').FamilyDefinition} */
export default {
  name: 'aces-up',
  title: 'Aces Up',
  drawName: 'deal a row',
  discards: ['f'],

  howToPlay: () => [
    'Discard every card but the four aces.',
    "A column's top card may be discarded if another column ends in a higher card of its suit. Aces are high.",
    "An empty column takes any other column's top card.",
    'Once no card can be discarded, the stock deals one card to each column.',
  ],

  layout: () => ['stock', { id: 'f', name: 'discard pile' }, ...COLUMNS],

  deal(rules, cards) {
    const piles = {};
    for (const id of COLUMNS) piles[id] = [cards.shift()];
    piles.stock = cards.reverse();
    return { piles, faceDown: { stock: piles.stock.length } };
  },

  moves(rules, { piles }) {
    const moves = [];
    const spaces = COLUMNS.filter((id) => piles[id].length === 0);
    for (const from of COLUMNS) {
      const card = piles[from].at(-1);
      if (!card) continue;
      if (isBeaten(card, piles)) moves.push({ type: 'move', from, to: 'f', count: 1 });
      // A card that is alone in its column would gain nothing in another, and the game would never end.
      if (piles[from].length > 1) for (const to of spaces) moves.push({ type: 'move', from, to, count: 1 });
    }
    if (piles.stock.length > 0 && !moves.some(({ to }) => to === 'f')) moves.push({ type: 'draw' });
    return moves;
  },

  play(rules, { piles }, action) {
    if (action.type === 'move') piles[action.to].push(piles[action.from].pop());
    else for (const id of COLUMNS) piles[id].push(...piles.stock.splice(-1));
  },

  isWon: (rules, { piles }) => piles.f.length === 48,

  whyNot(rules, { piles }, action) {
    if (action.type === 'draw' && piles.stock.length > 0) return 'a card must be discarded first';
    if (action.type !== 'move') return undefined;
    if (action.from === 'f') return 'a discarded card does not come back';
    if (action.to === 'f') return 'no column ends in a higher card of that suit';
    return piles[action.to].length > 0 ? 'only an empty column takes a card' : 'that card is already alone';
  },
};
