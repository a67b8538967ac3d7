import {
  dealPosition,
  klondike,
  layOut,
  legalMoves,
  pasSeul,
  safeMove,
  somerset,
  viewOf,
  withHouseRules,
  yukon,
} from '@patience/rules';
import { Board } from '@patience/rules/kernel';
import { describe, expect, it } from 'vitest';
import { NARROW, VARIANTS, after, dealt, followHints, lateIn, randomMoves } from '../../../test/coaching.js';
import { solve } from '../../solve.js';
import { randomRules } from '../../../../../tooling/lab/src/cross-check/random-game.js';
import { autoplay, hint, hinting, lastWinnable } from '../index.js';
import { positionsAlong } from '../positions-along.js';
import { seeded, shuffled } from '../random.js';
import { progressMeasure } from '../progress.js';

const distinct = (positions) => new Set(positions.map((position) => JSON.stringify(position))).size;

describe.each(Object.entries(VARIANTS))('in %s', (_, rules) => {
  it('hints are legal, never return to a position, end, and are what autoplay plays @long', () => {
    const { moves, positions, ending } = followHints(rules, [dealt(rules, 2)]);
    const played = autoplay(rules, 2);
    expect(moves.length).toBeGreaterThan(10);
    expect(distinct(positions)).toBe(positions.length);
    expect(played.moves).toEqual(moves);
    expect(played.status === 'won').toBe(ending.kind === 'won');
  });

  it('no move goes back a stage', () => {
    for (let deal = 1; deal <= 10; deal++) {
      const start = dealt(rules, deal);
      const line = positionsAlong(rules, start, randomMoves(rules, start, 150, deal));
      const stages = line.map((position) => progressMeasure(new Board(rules, position)));
      expect(stages).toEqual(stages.toSorted((one, other) => other - one));
    }
  });
});

describe('with nothing hidden', () => {
  it('hints win wherever a wandering player has left a win, and otherwise say that it is lost @long', () => {
    const endings = [];
    for (let deal = 1; deal <= 6; deal++) {
      const start = dealt(somerset, deal);
      const line = positionsAlong(somerset, start, randomMoves(somerset, start, deal, deal));
      const { positions, ending } = followHints(somerset, line);
      expect(ending.kind).toBe(solve(somerset, line.at(-1)).verdict === 'winnable' ? 'won' : 'lost');
      expect(distinct(positions)).toBe(positions.length);
      endings.push(ending.kind);
    }
    expect(new Set(endings)).toEqual(new Set(['won', 'lost']));
  });

  it.each([54])(
    'hints win deal %i, which needs a card brought back, while safe cards go up by themselves @long',
    (deal) => {
      const { ending } = followHints(somerset, [dealt(somerset, deal)], (position) => safeMove(somerset, position));
      expect(ending.kind).toBe('won');
    },
  );
});

describe('with hidden cards', () => {
  it('reshuffling the unseen cards changes no hint until one of them is seen', () => {
    const { columns, stock } = layOut(pasSeul, 7);
    const other = { columns, stock: [...stock.slice(0, 20), ...shuffled(stock.slice(20), seeded(1))] };
    const [one, two] = [autoplay(pasSeul, 7).moves, autoplay(pasSeul, other).moves];
    const draws = one.flatMap((move, at) => (move === 'draw' ? [at] : []));
    expect(two.slice(0, draws[20] + 1)).toEqual(one.slice(0, draws[20] + 1));
    expect(two).not.toEqual(one);
  });

  it('a hint does not call a game lost because of where the unseen cards lie', () => {
    const position = dealt(pasSeul, 3);
    expect(solve(pasSeul, position).verdict).toBe('unwinnable');
    expect(hint(pasSeul, viewOf(position), []).kind).toBe('move');
  });

  it('a hint calls a game lost when no hidden card can be reached', () => {
    const position = lateIn(NARROW, ['<QS> KS', '<QC> KC']);
    expect(hint(NARROW, viewOf(position), [])).toEqual({ kind: 'lost', move: null, reason: expect.any(String) });
  });
});

it('in Yukon, hints win most deals, and call a game lost only if it is @long', () => {
  const played = Array.from({ length: 30 }, (_, index) => ({ deal: index + 1, ...autoplay(yukon, index + 1) }));
  const lost = played.filter(({ status }) => status !== 'won');
  expect(lost.length).toBeLessThan(15);
  for (const { deal, moves } of lost) {
    const end = after(yukon, dealt(yukon, deal), ...moves);
    const plain = solve(yukon, end, { reductions: { specialisedModels: false, safeMoves: false } });
    expect([hint(yukon, viewOf(end), []).kind, plain.verdict]).toEqual(['lost', 'unwinnable']);
  }
});

it('a hint is not repeated for a waste card that the player has sent home instead', () => {
  let passedOver = 0;
  for (let deal = 1; passedOver < 3; deal++) {
    const line = positionsAlong(pasSeul, dealt(pasSeul, deal), autoplay(pasSeul, deal).moves);
    for (const before of line) {
      const home = `${before.waste.at(-1)}-f`;
      if (!legalMoves(pasSeul, before).includes(home) || hint(pasSeul, viewOf(before), []).move === home) continue;
      passedOver++;
      const now = after(pasSeul, before, home);
      expect(hint(pasSeul, viewOf(now), [viewOf(before)])).toEqual(hint(pasSeul, viewOf(now), []));
    }
  }
});

it('"lost" after autoplay comes from the legal moves, not from hints running dry', () => {
  const rules = VARIANTS['same suit, kings only'];
  const games = [...[1, 2, 3].map((deal) => [rules, deal]), ...[1, 3, 4].map((deal) => [somerset, deal])];
  const statuses = games.map(([game, deal]) => {
    const { status, moves } = autoplay(game, deal);
    const legal = legalMoves(game, after(game, dealPosition(game, deal), ...moves));
    expect(status).toBe(legal.length > 0 ? 'playing' : 'lost');
    return status;
  });
  expect(new Set(statuses)).toEqual(new Set(['playing', 'lost']));
});

it('a hint that is given up leaves no trace on the next', () => {
  const view = viewOf(dealt(somerset, 2));
  const expected = hint(somerset, view, []);
  const abandoned = hinting(somerset, viewOf(dealt(somerset, 54)), []);
  expect(abandoned.next().done).toBe(false);
  expect(hint(somerset, view, [])).toEqual(expected);
});

it('going back to the last winnable position, hints pass over each move shown to lose, and win in the end @long', () => {
  const start = dealt(pasSeul, 1);
  const losing = [];
  let moves = [];
  let advice;
  while (losing.length < 40 && advice?.kind !== 'won') {
    const views = positionsAlong(pasSeul, start, moves).map(viewOf);
    advice = hint(pasSeul, views.at(-1), views.slice(0, -1), losing);
    expect(losing).not.toContainEqual({ view: views.at(-1), move: advice.move });
    if (advice.move) moves.push(advice.move);
    else if (advice.kind !== 'won') {
      const kept = lastWinnable(pasSeul, start, moves);
      losing.push({ view: views[kept], move: moves[kept] });
      moves = moves.slice(0, kept);
    }
  }
  expect([advice.kind, losing.length > 0]).toEqual(['won', true]);
});

it.each(['same suit, kings only', 'any suit, hidden, no stock', 'Yukon'])(
  'in %s, hints pass over a losing move',
  (name) => {
    const rules = VARIANTS[name];
    const view = viewOf(dealt(rules, 2));
    const { move } = hint(rules, view, []);
    expect(hint(rules, view, [], [{ view, move }]).move).not.toBe(move);
  },
);

it.each([
  [1, 34, 'TH-1'],
  [2, 6, '4D-4'],
])('in Pas Seul %i, the losing move after %i others is not offered again a draw later', (deal, kept, move) => {
  const start = dealt(pasSeul, deal);
  const { moves } = autoplay(pasSeul, deal);
  expect(moves[kept]).toBe(move);
  const line = positionsAlong(pasSeul, start, moves.slice(0, kept));
  const losing = [{ view: viewOf(line[kept]), move }];
  for (let count = 0; count < 3; count++) {
    const views = line.map(viewOf);
    const advice = hint(pasSeul, views.at(-1), views.slice(0, -1), losing);
    expect(advice.move).not.toBe(move);
    line.push(after(pasSeul, line.at(-1), advice.move));
  }
});

it('in Klondike, hints play cards as they come, and do not go round the stock for each @long', () => {
  const wins = [2, 3, 4, 5, 6].map((deal) => autoplay(klondike, deal)).filter(({ status }) => status === 'won');
  expect(wins.length).toBeGreaterThan(2);
  expect(wins.flatMap(({ moves }) => moves).length / wins.length).toBeLessThan(165);
});

it('in Klondike, a safe card goes home before any draw', () => {
  expect(hint(klondike, viewOf(dealt(klondike, 1)), []).move).toBe('AH-f');
});

it('in random games, a hint is legal and has a reason, wherever a wandering player has got to', () => {
  for (let seed = 1; seed <= 40; seed++) {
    const rules = randomRules(seeded(seed));
    const start = dealt(rules, seed);
    const position = after(rules, start, ...randomMoves(rules, start, 2 * seed, seed));
    const { move, reason } = hint(rules, viewOf(position), []);
    expect([...legalMoves(rules, position), null]).toContain(move);
    expect(reason).toMatch(/^[A-Z0-9]/);
  }
});

it('finds a way to a hidden card that the short search loses among rearrangements', () => {
  const rules = withHouseRules(klondike, 'worry-back=off');
  const position = {
    columns: ['9H', '6S 9S KC', '8C', 'TH', '7S', '8S', 'TC'].map((cards) => cards.split(' ')),
    faceDown: [0, 1, 0, 0, 0, 0, 0],
    stock: 'KH QH QC QD KD JD JS KS 9C JC TD JH'.split(' '),
    waste: ['QS', 'TS'],
    foundations: { C: 7, D: 9, H: 8, S: 5 },
    redeals: 1,
  };
  expect(followHints(rules, [position]).ending.kind).toBe('won');
});
