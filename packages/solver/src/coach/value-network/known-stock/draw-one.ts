// With one card a draw and unlimited redeals, the whole talon is always in reach. So the routes take a card from it only
// when they need one, which would mean a trip round the stock for each. A good player also plays the cards that turn up
// on the way, unless that would do harm. So does this file.
import type { View } from '@patience/rules';
import { Board, DRAW, NO_CARD, NO_STEP, REDEAL, STOCK, WASTE } from '@patience/rules/kernel';
import { homeStep, isSafeOn, stepCard, type Step } from '@patience/rules/kernel';
import { CARD_AT, bitOf } from '../../../models/builders/bitsets/card-sets.js';
import { toRelative } from '../../../models/builders/relative-move.js';
import { VerifiedLine } from '../../../models/builders/verified-line.js';
import type { LineTest } from '../../losing-moves.js';
import { guessesAt } from '../../unseen.js';
import type { GreedyPlayer } from '../greedy-player.js';
import { make, playsAlong, type Play, type Route } from '../visible-state.js';
import { KnownStockState } from './state.js';

/**
 * How much of the network's chance of winning is worth giving up: to save a draw, to play the waste's card in passing,
 * and, before the stock has been seen, to play that card or to turn one up without waiting.
 */
const WORTH = { draw: 0.003, passing: 0.012, earlyWaste: 0.006, earlyTurn: 0.015 };
/** How many shuffles of the unseen cards stand for all of them, until the stock has been seen. */
const SHUFFLES: number = 16;

function wastePlays({ top }: Board): Play[] {
  return top[WASTE] === NO_CARD ? [] : [true, false].map((home) => ({ card: bitOf(top[WASTE]), home }));
}

function safePlays(board: Board): Play[] {
  const safe = homeStep(board, isSafeOn);
  return safe === NO_STEP ? [] : [{ card: bitOf(stepCard(safe)), home: true }];
}

/** A line's moves if it went on with a play. */
function stepsWith({ board, steps }: VerifiedLine, play: Play): Step[] {
  return [...steps, ...make(new VerifiedLine(new Board(board.rules, board.toPosition())), play)];
}

/** The state after some plays, if each is possible in its turn and only the last turns up a card. */
function after(start: KnownStockState, plays: readonly Play[]): KnownStockState | undefined {
  let state = start;
  for (const { card, home } of plays) {
    if (state.turning > 0 || !state.allows(card, home)) return undefined;
    state = state.moving(card, home);
  }
  return state;
}

export const chargeFor = (steps: readonly Step[]): number => WORTH.draw * steps.filter((step) => step === DRAW).length;

/**
 * Plays a route as far as the face-down card that it turns up. Its cards are played in the order in which they come to
 * hand, and any that the last move can do without are left for later.
 */
export function followRoute(player: GreedyPlayer, line: VerifiedLine, route: Route, loses: LineTest): void {
  const { board } = line;
  let state = KnownStockState.of(board);
  let pending = playsAlong(route);
  let end = route.state;
  const isAtHand = ({ card }: Play): boolean => {
    const pile = board.pile[CARD_AT[card]];
    return pile !== STOCK && (pile !== WASTE || board.top[WASTE] === CARD_AT[card]);
  };
  const pendingAfter = ({ card, home }: Play): Play[] => {
    const at = pending.findIndex((other) => other.card === card && other.home === home);
    return at < 0 ? pending : pending.toSpliced(at, 1);
  };
  const endAfter = (play: Play): KnownStockState | undefined => after(state, [play, ...pendingAfter(play)]);
  const isHarmless = (play: Play): boolean => {
    const other = endAfter(play);
    return !!other && player.chanceOf(other) >= player.chanceOf(end) - WORTH.passing && !loses(stepsWith(line, play));
  };
  while (state.turning === 0) {
    const play =
      safePlays(board).find(endAfter) ??
      pending.slice(-1).find(({ card, home }) => state.allows(card, home)) ??
      pending.filter(isAtHand).find(endAfter) ??
      wastePlays(board).find(isHarmless);
    if (play) {
      make(line, play);
      [end, state, pending] = [endAfter(play) ?? end, state.moving(play.card, play.home), pendingAfter(play)];
    } else line.play(toRelative(board, board.height[STOCK] > 0 ? DRAW : REDEAL));
  }
}

/** The plays that need no draw, and no shift of a run to uncover their card. */
function playsAtHand(board: Board, state: KnownStockState): Play[] {
  const tops = [...board.top.subarray(0, board.columns)].filter((card) => card !== NO_CARD);
  return [
    ...state.covers.map(({ card }) => ({ card, home: false })),
    ...tops.map((card) => ({ card: bitOf(card), home: true })),
    ...wastePlays(board),
  ].filter(({ card, home }) => state.allows(card, home));
}

/**
 * Before the stock has been seen, the moves up to and including the next one that shows a card. Each is the best play
 * at hand over some guesses at the board, unless that does more harm than it is worth.
 */
export function playFirstPass(player: GreedyPlayer, view: View, board: Board, loses: LineTest): Step[] {
  const line = new VerifiedLine(board);
  const chanceOf = (state: KnownStockState): number =>
    state.turning > 0 ? player.chanceOf(state) : (player.choicesFrom(state).at(0)?.chance ?? 0);
  const meanOf = (some: KnownStockState[]): number => some.reduce((sum, state) => sum + chanceOf(state), 0) / SHUFFLES;
  let states = guessesAt(board.rules, view, SHUFFLES, view.stock).map(KnownStockState.of);
  /** The mean chance of the states, if that has been worked out. */
  let mean: number | undefined;
  while (states[0].turning === 0) {
    const safe = safePlays(board);
    const plays = safe.length > 0 ? [] : playsAtHand(board, states[0]).filter((play) => !loses(stepsWith(line, play)));
    let [best, most] = [safe.at(0), plays.length > 0 ? (mean ?? meanOf(states)) : 0];
    mean = undefined;
    for (const play of plays) {
      const next = states.map((state) => state.moving(play.card, play.home));
      const isWaste = board.pile[CARD_AT[play.card]] === WASTE;
      const chance = meanOf(next);
      const worth = chance + (next[0].turning > 0 ? WORTH.earlyTurn : isWaste ? WORTH.earlyWaste : 0);
      if (worth >= most) [best, most, mean] = [play, worth, chance];
    }
    if (!best) return [...line.steps, DRAW];
    const { card, home } = best;
    make(line, best);
    states = states.map((state) => state.moving(card, home));
  }
  return line.steps;
}
