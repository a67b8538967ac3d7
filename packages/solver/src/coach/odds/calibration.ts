import { isBuilder, klondike, pasSeul, sameRules, type AnyRules, type Rules } from '@patience/rules';

/** A weight for each term of `termsOf`. The weighted sum of the terms is the log of the odds that hints win. */
export type Calibration = readonly number[];

/** Leaves an estimate as it is. */
export const UNCALIBRATED: Calibration = [0, 1, 0, 0];

/** From `pnpm measure odds`. Fit them again after any change to a network, or to how hints or odds search. */
const FITTED: readonly (readonly [Rules, Calibration])[] = [
  [pasSeul, [0.12, 0.96, 0.01, 0]],
  [klondike, [0.01, 1.09, -0.12, -0.04]],
  [{ ...klondike, drawCount: 3 }, [0.08, 1.08, -0.29, -0.03]],
];

/** A calibration holds under the rules that it was fitted to. Worrying back changes few games, so that rule may differ. */
export function calibrationFor(rules: Rules): Calibration {
  const { name, title, worryBack } = rules;
  return FITTED.find(([game]) => sameRules({ ...game, name, title, worryBack }, rules))?.[1] ?? UNCALIBRATED;
}

/** Whether these rules have chances while cards are hidden. Once none is, all builders have the solver's 1 or 0. */
export function hasOdds(rules: AnyRules): boolean {
  return isBuilder(rules) && calibrationFor(rules) !== UNCALIBRATED;
}

/** How far a game has got. */
export interface Stage {
  /** How many cards the network has yet to see. */
  readonly unseen: number;
  /** Whether the player has still to look through a stock that the network takes as known. */
  readonly firstPass: boolean;
}

/** Only a proof or a count of every order may give 0 or 1. */
const LEAST: number = 0.001;
export const unsure = (chance: number): number => Math.min(1 - LEAST, Math.max(LEAST, chance));

export function termsOf(estimate: number, { unseen, firstPass }: Stage): number[] {
  return [1, Math.log(unsure(estimate) / (1 - unsure(estimate))), unseen / 52, Number(firstPass)];
}

/** The chance that hints win, from an estimate of the chance that the network wins alone. */
export function calibrated(calibration: Calibration, estimate: number, stage: Stage): number {
  const logOdds = termsOf(estimate, stage).reduce((sum, term, at) => sum + term * calibration[at], 0);
  return unsure(1 / (1 + Math.exp(-logOdds)));
}

/** Rounds to a tenth of a percentage point, which also hides that JavaScript engines round `Math.exp` differently. */
export const rounded = (chance: number): number => Math.round(chance * 1000) / 1000 + 0;
