import type { Result } from '@patience/solver/puzzles';

export const RESULT_NAMES: Readonly<Record<Result, string>> = {
  missed: 'not solved yet',
  solved: 'solved',
  'first-try': 'solved first try',
};
