import { klondike, pasSeul, type Rules } from '@patience/rules';

/** What a network has learned from. It is kept apart from the weights, so that a page can read it without them. */
interface Training {
  /** The game that `pnpm train` plays. */
  readonly trainedOn: Rules;
  /** The weights that turn the network's guess into odds in that game, from `pnpm calibrate fit`. */
  readonly calibration: readonly number[];
}

/** Fit the calibrations again after any change to a network, or to how hints or odds search. */
export const TRAININGS = {
  'pas-seul': { trainedOn: pasSeul, calibration: [0.12, 0.96, 0.01, 0] },
  'draw-1': { trainedOn: klondike, calibration: [0.01, 1.09, -0.12, -0.04] },
  'draw-3': { trainedOn: { ...klondike, drawCount: 3 }, calibration: [0.08, 1.08, -0.29, -0.03] },
} as const satisfies Record<string, Training>;
