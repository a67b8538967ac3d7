// The built-in players that a bot should beat. Neither looks ahead, and both see only the face-up cards.
import { isRefusal, newGame, perform, type AnyGame } from '@patience/engine';
import { PatienceError, blockedCards, legalMoves, locateMove, outcomeOf, pilesOf } from '@patience/rules';
import { viewOf, viewOfPile, type AnyRules, type Move, type PileView } from '@patience/rules';
import type { Autoplay } from '@patience/solver';
import { createHash } from 'node:crypto';

/** Picks the next of some legal moves, or gives up. */
type Choice = (game: AnyGame, legal: Move[]) => Move | undefined;

function play(rules: AnyRules, deal: number, maxMoves: number, choose: Choice): Autoplay {
  let game = newGame(rules, deal);
  const moves: Move[] = [];
  while (moves.length < maxMoves) {
    const move = choose(game, legalMoves(rules, game.point.position));
    if (!move) break;
    const next = perform(game, { type: 'move', move });
    if (isRefusal(next)) throw new PatienceError('bad-rules', next.message);
    game = next;
    moves.push(move);
  }
  return { status: outcomeOf(rules, game.point.position), moves };
}

/** Makes any legal move. A hash stands in for chance, so that a deal is played the same way in every run. */
export function playAtRandom(rules: AnyRules, deal: number, maxMoves: number): Autoplay {
  return play(rules, deal, maxMoves, ({ point }, legal) => {
    const chance = createHash('sha1').update(`${deal} ${point.depth}`).digest().readUInt32BE();
    return legal[chance % legal.length];
  });
}

/** Clearing a card is best, then turning one up, then freeing a pile, then drawing. Other moves are a last resort. */
function worth(rules: AnyRules, move: Move, piles: readonly PileView[]): number {
  const { source, target, partner } = locateMove(move, piles);
  if (!source || !target) return 2;
  const { pile, index } = source;
  if (pile.kind === 'foundation') return -1;
  if (partner || target.kind === 'foundation' || target.kind === 'waste') return 100;
  if (target.kind === 'cell') return 0;
  if (pile.kind !== 'column') return 4;
  if (index === 0 && pile.faceDown > 0) return 5 + pile.faceDown;
  if (target.cards.length === 0) return index === 0 ? -1 : 0;
  return index === blockedCards(rules, pile) ? 3 : 1;
}

/** Makes the move that gains most at once. It never makes a move twice on one table, which would go in a circle. */
export function playGreedily(rules: AnyRules, deal: number, maxMoves: number): Autoplay {
  const tried = new Set<string>();
  return play(rules, deal, maxMoves, ({ point }, legal) => {
    const view = viewOf(point.position);
    const piles = pilesOf(rules).map((pile) => viewOfPile(view, pile));
    const table = piles.map(({ faceDown, cards }) => faceDown + cards.join('')).join();
    const untried = legal.filter((move) => !tried.has(table + move));
    const worths = untried.map((move) => worth(rules, move, piles));
    const best = untried[worths.indexOf(Math.max(...worths))];
    tried.add(table + best);
    return best;
  });
}
