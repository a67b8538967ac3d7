import { DECK, cardLabel, dealPosition, klondike, legalMoves, somerset } from '@patience/rules';
import { expect, it, vi } from 'vitest';
import { gameAt } from '../../../../../tooling/lab/src/cross-check/plain-search.js';
import { oneOf, randomPosition, randomRules } from '../../../../../tooling/lab/src/cross-check/random-game.js';
import { VARIANTS, after, dealt, lateIn, randomMoves } from '../../../test/coaching.js';
import { holds, positionsFrom } from '../../../test/loss-claims.js';
import { solve } from '../../solve.js';
import { finish } from '../../work.js';
import { explainLoss, explainingLoss, lastWinnable, review } from '../index.js';
import { seeded } from '../random.js';
import { positionsAlong } from '../positions-along.js';
import * as reach from './find-reach.js';

/** `WHY_CHECKS=100` makes these tests try a hundred times as many positions. */
const SCALE = Number(process.env.WHY_CHECKS ?? 1);
const PLAIN_POSITIONS = SCALE > 1 ? 3000 : 300;

const verdictOf = (rules, position) => solve(rules, position, { shorten: false, nodes: 5000 }).verdict;

/** Plays at random from a winnable position, up to the move that loses. */
function blunderFrom(rules, start, random) {
  for (let position = start, count = 0; count < 15 && verdictOf(rules, position) === 'winnable'; count++) {
    const legal = legalMoves(rules, position);
    if (legal.length === 0) return undefined;
    const move = oneOf(random, legal);
    const next = after(rules, position, move);
    if (verdictOf(rules, next) === 'unwinnable') return { position, move, lost: next };
    position = next;
  }
}

/** Checks an explanation against the plain search. Returns its claim, or nothing if the search is too long. */
function checked(rules, { position, move, lost }) {
  const reachable = positionsFrom(gameAt(rules, lost), PLAIN_POSITIONS);
  if (!reachable) return undefined;
  const { text, cards, claim, alternative } = explainLoss(rules, position, move);
  const line = positionsAlong(rules, position, alternative.moves);
  const rest = solve(rules, line.at(-1), { shorten: false });
  expect([alternative.moves[0], rest.verdict]).toEqual([alternative.move, 'winnable']);
  const win = [...line, ...positionsAlong(rules, line.at(-1), rest.moves)];
  const context = JSON.stringify({ text, move, rules, position });
  for (const fact of claim) expect([holds(fact, reachable), holds(fact, win)], context).toEqual([true, false]);
  // The alternative's own moves get out a card that the claim says is stuck.
  if (claim.length > 0)
    expect(
      claim.slice(0, 2).some((fact) => !holds(fact, line)),
      context,
    ).toBe(true);
  expect(cards, context).toEqual(expect.arrayContaining(DECK.filter((card) => text.includes(cardLabel(card)))));
  expectWithinReach(rules, lost, reachable, context);
  return claim;
}

/** Nothing that the coach could have claimed of a lost position is false in these later ones. */
function expectWithinReach(rules, lost, reachable, context) {
  const found = finish(reach.findingReach(rules, lost));
  for (const [code, card] of DECK.entries()) {
    const column = lost.columns.findIndex((pile) => pile.includes(card)) + 1;
    const place = column || (lost.cells?.includes(card) ? 'cell' : 'talon');
    if (!found.moves(code)) expect(holds({ kind: 'stays', card, place }, reachable), card + context).toBe(true);
    if (column && !found.isUncovered(code))
      expect(holds({ kind: 'buried', card }, reachable), card + context).toBe(true);
  }
  const heights = [...'CDHS'].map((suit) => Math.max(...reachable.map(({ foundations }) => foundations[suit])));
  expect(
    heights.every((height, suit) => height <= found.heights[suit]),
    context,
  ).toBe(true);
  if (!found.space) expect(holds({ kind: 'no-space' }, reachable), context).toBe(true);
}

function claimsOf(count, lossFor) {
  const claims = [];
  for (let seed = 1; claims.length < count * SCALE; seed++) {
    const [rules, start] = lossFor(seed, seeded(seed));
    const blunder = blunderFrom(rules, after(rules, start), seeded(-seed));
    const claim = blunder && checked(rules, blunder);
    if (claim) claims.push(claim);
  }
  expect(claims.filter((claim) => claim.length > 0).length).toBeGreaterThanOrEqual(0.9 * claims.length);
}

it.each(['Somerset', 'FreeCell'])('in deals of %s, each claim is true after the move and false before', (name) => {
  claimsOf(5, (seed) => [VARIANTS[name], dealt(VARIANTS[name], seed)]);
});

// With fewer columns and cards, the plain search can see every position.
it.each(['Pas Seul', 'Pas Seul, with both', 'Klondike', 'Klondike, drawing three'])(
  'so it is in a small %s',
  (name) => {
    const rules = { ...VARIANTS[name], columns: [3, 3, 3], faceDown: [2, 2, 2] };
    claimsOf(8, (seed, random) => [rules, randomPosition(random, rules, 16 + (seed % 12))]);
  },
);

// At full size it cannot, so long random games stand in for it. They can refute a claim, though not confirm one.
it.each(['Pas Seul', 'Klondike', 'Klondike, drawing three'])(
  'in deals of %s, no random play refutes a claim @long',
  (name) => {
    const rules = VARIANTS[name];
    for (let seed = 1, count = 0; count < 3 * SCALE; seed++) {
      const start = dealt(rules, seed);
      const moves = randomMoves(rules, start, 150, seed);
      const kept = verdictOf(rules, start) === 'winnable' ? lastWinnable(rules, start, moves) : null;
      if (kept === null || kept === moves.length) continue;
      const [position, lost] = positionsAlong(rules, start, moves).slice(kept);
      const { claim = [] } = explainLoss(rules, position, moves[kept]) ?? {};
      if (claim.length === 0) continue;
      const games = [1, 2, 3, 4, 5, 6, 7, 8].map((game) => randomMoves(rules, lost, 300, game));
      const later = games.flatMap((game) => positionsAlong(rules, lost, game));
      expect(
        claim.filter((fact) => !holds(fact, later)),
        `deal ${seed}`,
      ).toEqual([]);
      expectWithinReach(rules, lost, later, `deal ${seed}`);
      count++;
    }
  },
);

it('and under random rules @long', () => {
  claimsOf(50, (seed, random) => {
    let rules = randomRules(random);
    while (rules.columns.length + rules.cells > 5) rules = randomRules(random);
    return [rules, randomPosition(random, rules, 6 + 3 * (rules.columns.length + rules.cells) + (seed % 6))];
  });
});

it('it names the stuck card, what that buries, and the cause', () => {
  const rules = { ...klondike, columns: [3, 3], faceDown: [2, 2] };
  expect(explainLoss(rules, lateIn(rules, ['<JD> KS', '<JH> <QS> QH'], 'KH KD', 'QD'), 'QD-1')).toEqual({
    text: 'Q♥ can now never leave column 2, so J♥ stays face down: K♠ stays under Q♦',
    ifPlayed: 'After it, Q♥ can never leave column 2, so J♥ stays face down: K♠ stays under Q♦',
    cards: ['QH', 'JH', 'KS', 'QD'],
    claim: [
      { kind: 'stays', card: 'QH', place: 2 },
      { kind: 'buried', card: 'JH' },
      { kind: 'buried', card: 'KS' },
    ],
    alternative: {
      move: 'QH-1',
      text: 'It moves Q♥ onto K♠ in time, and frees J♥ soon after',
      moves: ['QH-1', 'QS-f'],
    },
  });
});

it('a move that does not lose has no explanation, and an illegal one is refused', () => {
  expect(explainLoss(somerset, dealPosition(somerset, 2), 'TH-2')).toBeNull();
  const lost = dealt(somerset, 1);
  expect(explainLoss(somerset, lost, legalMoves(somerset, lost)[0])).toBeNull();
  expect(() => explainLoss(somerset, lost, 'draw')).toThrow(/no stock/);
});

const PLAYED = ['TH-2', '7C-7', '7D-4', '6C-4', '5S-3'];

it('a review has the same explanation, and its better move is the alternative', () => {
  const start = dealPosition(somerset, 2);
  const { why, alternative, better, keeping } = review(somerset, start, PLAYED);
  const work = explainingLoss(somerset, after(somerset, start, ...PLAYED.slice(0, -1)), '5S-3');
  expect({ ...why, alternative }).toEqual(finish(work));
  expect(why.claim).not.toEqual([]);
  expect([better, keeping.includes(better)]).toEqual([alternative.move, true]);
});

it('when there are too many positions, it says that it found no reason, and shows a whole win', () => {
  const spy = vi.spyOn(reach, 'findingReach').mockImplementation(function* () {
    yield;
  });
  const position = after(somerset, dealPosition(somerset, 2), ...PLAYED.slice(0, -1));
  const { alternative, ...why } = explainLoss(somerset, position, '5S-3');
  spy.mockRestore();
  const text = 'No short reason was found';
  expect(why).toEqual({ text, ifPlayed: text, cards: [], claim: [] });
  expect(after(somerset, position, ...alternative.moves).foundations).toEqual({ C: 13, D: 13, H: 13, S: 13 });
});
