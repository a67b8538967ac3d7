// A second opinion that shares nothing with the solver: it knows only the engine's public legal moves.
import { isRefusal, legalMoves, newGame, perform, settle, statusOf } from '@patience/engine';
import type { Game, Move, Position, Rules } from '@patience/engine';
import type { Verdict } from '@patience/solver';

/** A game that stands at any position, after its forced steps. */
export function gameAt(rules: Rules, position: Position): Game {
  const game = newGame(rules, 1);
  return settle({ ...game, point: { ...game.point, position } });
}

/** @throws if the engine refuses the move. */
export function after(game: Game, move: Move): Game {
  const next = perform(game, { type: 'move', move });
  if (isRefusal(next)) throw new Error(`${move} is refused: ${next.message}`);
  return next;
}

/** Positions that differ only in the order of their cells, or in a count with no limit, share a key. */
function keyOf({ rules, point }: Game, sortsColumns: boolean): string {
  const { columns, faceDown, stock, waste, cells = [], redeals = 0 } = point.position;
  const piles = columns.map((cards, column) => faceDown[column] + cards.join(''));
  if (sortsColumns) piles.sort();
  return `${piles.join()} ${stock.join('')} ${waste.join('')} ${cells.toSorted().join()} ${rules.redeals === 'unlimited' || redeals}`;
}

/** Tries every legal move from every position, those with the most cards home first. Yields each with the count seen. */
export function* gamesFrom(start: Game, sortsColumns: boolean): Generator<[game: Game, seen: number]> {
  const seen = new Set([keyOf(start, sortsColumns)]);
  const byCardsHome: Game[][] = Array.from({ length: 53 }, () => []);
  for (let game: Game | undefined = start; game; game = byCardsHome.findLast((games) => games.length > 0)?.pop()) {
    yield [game, seen.size];
    for (const move of legalMoves(game.rules, game.point.position)) {
      const next = after(game, move);
      const key = keyOf(next, sortsColumns);
      if (seen.has(key)) continue;
      seen.add(key);
      const { C, D, H, S } = next.point.position.foundations;
      byCardsHome[C + D + H + S].push(next);
    }
  }
}

/** Decides a game, unless that takes more than `limit` positions. */
export function plainSearch(start: Game, limit: number): Verdict {
  for (const [game, seen] of gamesFrom(start, true)) {
    if (statusOf(game) === 'won') return 'winnable';
    if (seen > limit) return 'unknown';
  }
  return 'unwinnable';
}
