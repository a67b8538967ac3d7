// Sets the chances given along games played by hints beside how each game ended, and fits the calibration again.
import { dealPosition, unseenIn, viewOf, type Rules } from '@patience/rules';
import { Board, DRAW, STOCK, encodeMove, stepCard, type Step } from '@patience/rules/kernel';
import { autoplay, oddsOf } from '@patience/solver';
import { UNCALIBRATED, calibrated, calibrationFor } from '@patience/solver/internal/coach/odds/calibration';
import { termsOf, type Stage } from '@patience/solver/internal/coach/odds/calibration';
import { Estimator, showsCard, stateAwaitingCard } from '@patience/solver/internal/coach/odds/estimator';
import { seeded } from '@patience/solver/internal/coach/random';
import { bitsOf, playerFor } from '@patience/solver/internal/coach/value-network/choose-route';
import { bitOf } from '@patience/solver/internal/models/builders/bitsets/card-sets';

interface Sample extends Stage {
  readonly deal: number;
  readonly chance: number;
  /** 1 or 0, less the luck of every later card. The mean of luck is exactly 0, so taking it away removes only noise. */
  result: number;
}

/** The share of the cards that show after which the chance is taken. */
const SAMPLED: number = 0.15;
/** How hard each weight is pulled towards leaving the chance alone, so that few games cannot push it far. */
const CAUTION: number = 0.002;

const sum = (samples: readonly Sample[], of: (sample: Sample) => number): number =>
  samples.reduce((total, sample) => total + of(sample), 0);

/** How much better the network likes the card that a move shows than the mean of the unseen cards. */
function luckOf(board: Board, step: Step): number {
  const player = playerFor(board);
  const state = player && stateAwaitingCard(player, board, step);
  if (!player || !state || !showsCard(board, step)) return 0;
  const position = board.toPosition();
  const unseen = bitsOf(unseenIn(player.policy.knowsStock ? { ...position, stock: [] } : position));
  const moved = stepCard(step);
  const shown = step === DRAW ? board.top[STOCK] : board.cards[(board.pile[moved] << 6) + board.index[moved] - 1];
  const worths = unseen.map((card) => player.choicesFrom(state.seeing(card))[0]?.chance ?? 0);
  return worths[unseen.indexOf(bitOf(shown))] - worths.reduce((total, worth) => total + worth) / worths.length;
}

function samplesOf(rules: Rules, deal: number): Sample[] {
  const { status, moves } = autoplay(rules, deal);
  const board = new Board(rules, dealPosition(rules, deal));
  board.settle();
  const random = seeded(deal);
  const samples: Sample[] = [];
  let hasShown = true;
  for (const step of moves.map(encodeMove)) {
    const view = viewOf(board.toPosition());
    const stage = hasShown && random() < SAMPLED && Estimator.of(rules, view)?.stage;
    if (stage)
      samples.push({ ...stage, deal, chance: oddsOf(rules, view)[0].chance ?? 0, result: +(status === 'won') });
    const luck = luckOf(board, step);
    for (const sample of samples) sample.result -= luck;
    hasShown = showsCard(board, step);
    board.play(step);
  }
  return samples;
}

/** Logistic regression, by gradient descent. Chances of 0 and 1 are exact, and are never calibrated. */
function fit(all: readonly Sample[]): number[] {
  const samples = all.filter(({ chance }) => chance > 0 && chance < 1);
  let weights = [...UNCALIBRATED];
  for (let round = 0; round < 3000; round++) {
    const slopes = weights.map((weight, at) => CAUTION * samples.length * (UNCALIBRATED[at] - weight));
    for (const sample of samples) {
      const error = sample.result - calibrated(weights, sample.chance, sample);
      termsOf(sample.chance, sample).forEach((term, at) => (slopes[at] += error * term));
    }
    weights = weights.map((weight, at) => weight + (2 * slopes[at]) / samples.length);
  }
  return weights;
}

/** The mean result in points, with its 95% margin. Positions of one game share its result, so the game is the unit. */
function meanOf(samples: readonly Sample[]): string {
  const mean = sum(samples, ({ result }) => result) / samples.length;
  const byDeal = new Map<number, number>();
  for (const { deal, result } of samples) byDeal.set(deal, (byDeal.get(deal) ?? 0) + result - mean);
  return `${(100 * mean).toFixed(1)} ± ${((196 * Math.hypot(...byDeal.values())) / samples.length).toFixed(1)}`;
}

export function measureOdds(rules: Rules, deals: readonly number[]): void {
  const samples = deals.flatMap((deal) => samplesOf(rules, deal));
  for (let fifth = 0; fifth < 5; fifth++) {
    const group = samples.filter(({ chance }) => Math.min(4, Math.floor(chance * 5)) === fifth);
    const given = (100 * sum(group, ({ chance }) => chance)) / group.length;
    if (group.length > 0) console.log(`${group.length} positions: given ${given.toFixed(1)}, won ${meanOf(group)}`);
  }
  // The fit corrects chances that are already calibrated, so its second term stands for the present weights.
  const weights = fit(samples);
  const both = calibrationFor(rules).map((present, at) => weights[1] * present + (at === 1 ? 0 : weights[at]));
  console.log(`fitted weights: ${both.map((weight) => weight.toFixed(2)).join(', ')}`);
}
