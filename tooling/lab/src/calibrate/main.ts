// pnpm calibrate fit|check FILE GAME FIRST COUNT [HOUSE RULES]: sets the odds against games played by hints.
// `fit` prints the weights for the solver's trainings.ts. `check`, on other deals, tests those that are there.
// It adds a line to FILE for each deal and skips those that are already there, so give each job and game its own file.
import { appendFileSync, readFileSync } from 'node:fs';
import { BUILDERS, gameAmong, withHouseRules, type Rules } from '@patience/rules';
import { UNCALIBRATED, calibrated, termsOf } from '@patience/solver/internal/coach/odds/calibration';
import { samplesOf, type Sample } from './samples.js';

const [job, file, game, first, count, settings = ''] = process.argv.slice(2);
const rules: Rules = withHouseRules(gameAmong(BUILDERS, game), settings);
const deals: number[] = Array.from({ length: Number(count) }, (_, index) => Number(first) + index);

const sum = (samples: readonly Sample[], of: (sample: Sample) => number): number =>
  samples.reduce((total, sample) => total + of(sample), 0);
const lessLuck = ({ won, luck }: Sample): number => Number(won) - luck;

/** How hard each weight is pulled towards leaving the estimate alone, so that few games cannot push it far. */
const CAUTION: number = 0.002;

/** Logistic regression, by gradient descent. Chances of 0 and 1 are exact, and are never calibrated. */
function fit(all: readonly Sample[]): number[] {
  const samples = all.filter(({ chance }) => chance > 0 && chance < 1);
  let weights = [...UNCALIBRATED];
  for (let round = 0; round < 3000; round++) {
    const slopes = weights.map((weight, at) => CAUTION * samples.length * (UNCALIBRATED[at] - weight));
    for (const sample of samples) {
      const error = lessLuck(sample) - calibrated(weights, sample.chance, sample);
      termsOf(sample.chance, sample).forEach((term, at) => (slopes[at] += error * term));
    }
    weights = weights.map((weight, at) => weight + (2 * slopes[at]) / samples.length);
  }
  return weights.map((weight) => Number(weight.toFixed(2)));
}

/** A mean in points, with its 95% margin. Positions of one game share its result, so the game is the unit. */
function meanOf(samples: readonly Sample[], of: (sample: Sample) => number): string {
  const mean = sum(samples, of) / samples.length;
  const byDeal = new Map<number, number>();
  for (const sample of samples) byDeal.set(sample.deal, (byDeal.get(sample.deal) ?? 0) + of(sample) - mean);
  return `${(100 * mean).toFixed(1)} ± ${((196 * Math.hypot(...byDeal.values())) / samples.length).toFixed(1)}`;
}

function printFifths(samples: readonly Sample[]): void {
  console.log('| Moves | Fifth | Games | Positions | Chance given | Won | Won, less luck |');
  for (const [name, moves] of Object.entries({ All: samples, Other: samples.filter(({ best }) => !best) })) {
    for (let fifth = 0; fifth < 5; fifth++) {
      const group = moves.filter(({ chance }) => Math.min(4, Math.floor(chance * 5)) === fifth);
      if (group.length === 0) continue;
      const cells = [
        name,
        `${20 * fifth}–${20 * fifth + 20}`,
        new Set(group.map(({ deal }) => deal)).size,
        group.length,
        ((100 * sum(group, ({ chance }) => chance)) / group.length).toFixed(1),
        meanOf(group, ({ won }) => Number(won)),
        meanOf(group, lessLuck),
      ];
      console.log(`| ${cells.join(' | ')} |`);
    }
  }
}

const lines: string[] = readFileSync(file, { encoding: 'utf8', flag: 'a+' }).split('\n').filter(Boolean);
const results = lines.map((line) => JSON.parse(line) as { deal: number; samples: Sample[] });
for (const deal of deals.filter((one) => !results.some((result) => result.deal === one))) {
  const result = { deal, samples: samplesOf(rules, deal, job === 'fit' ? UNCALIBRATED : undefined) };
  results.push(result);
  appendFileSync(file, `${JSON.stringify(result)}\n`);
}
const samples: Sample[] = results.flatMap((result) => result.samples);
console.log(`${results.length} deals`);
printFifths(samples);
if (job === 'fit') console.log(fit(samples));
