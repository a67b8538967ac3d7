// The builders: games in which cards are built down on columns and up on four foundations, as in Klondike and FreeCell.
import { rankOf, suitOf } from '../../cards/card.js';
import type { Family } from '../../family/family.js';
import { bestMoves } from './best-moves.js';
import { layOut } from './deal.js';
import { BUILDERS } from './games.js';
import { houseRules, unlistedHouseRules } from './house-rules.js';
import { howToPlay } from './how-to-play.js';
import { pilesOfShape } from './piles.js';
import { dealPosition, type Position } from './position.js';
import { checkMove, effectsOf, finishingMoves, legalMoves, nextForced, outcomeOf } from './referee.js';
import { resolveMove, safeMove } from './referee.js';
import { describeMove } from './refusal.js';
import type { Rules } from './rules.js';
import { scorings, tally } from './scores.js';

export const builders: Family<Rules, Position> = {
  games: BUILDERS,
  autoplay: { isHome: ({ foundations }, card) => rankOf(card) <= foundations[suitOf(card)], safeMove, finishingMoves },
  houseRules,
  unlistedHouseRules,
  howToPlay,
  piles: pilesOfShape,
  layOut,
  dealPosition,
  legalMoves,
  resolveMove: (_, position, input) => resolveMove(position, input),
  checkMove,
  nextForced,
  // The kernel makes the move, so that the engine and the solver cannot disagree about it.
  play: (rules, draft, step, before) => void Object.assign(draft, effectsOf(rules, before, step)),
  outcomeOf,
  scorings,
  tally,
  describeMove: ({ drawCount }, move) =>
    move === 'draw' && drawCount > 1 ? 'draw from the stock' : describeMove(move),
  bestMoves: (rules, view, legal, { card }) => bestMoves(view, legal, card, rules),
  redealsLeft({ redeals }, view) {
    if (redeals === 0) return undefined;
    return redeals === 'unlimited' ? Infinity : redeals - (view.redeals ?? 0);
  },
};
