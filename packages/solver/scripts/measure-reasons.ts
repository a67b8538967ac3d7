// node build/measure-reasons.js losses|hints GAME FIRST COUNT [HOUSE RULES]: prints what the coach says, to be read.
// `losses` explains COUNT lost games of each player. `hints` takes ten hints from each game until it has COUNT.
// Times are processor time on one core.
import { dealPosition, gameNamed, viewOf, withHouseRules, type Rules } from '@patience/rules';
import { seeded, shuffled } from '../dist/coach/random.js';
import { positionsAlong } from '../dist/coach/positions-along.js';
import { autoplay, explainLoss, hint } from '../dist/index.js';
import { PLAYERS, lossIn } from './lost-games.js';

const [subject, game, first, count, settings = ''] = process.argv.slice(2);
const rules: Rules = withHouseRules(gameNamed(game), settings);
const HINTS_A_GAME: number = 10;

const now = (): number => process.cpuUsage().user / 1000 + process.cpuUsage().system / 1000;

function losses(): void {
  const times: number[] = [];
  for (const [name, player] of Object.entries(PLAYERS)) {
    const tally = { lost: 0, reasons: 0, causes: 0 };
    for (let deal = Number(first); tally.lost < Number(count); deal++) {
      const loss = lossIn(rules, deal, player);
      if (!loss) continue;
      const start = now();
      const explanation = explainLoss(rules, loss.position, loss.move);
      if (!explanation) continue;
      times.push(now() - start);
      const { text, claim, alternative } = explanation;
      console.log(`${deal} ${loss.move}: ${text}. ${alternative.move}: ${alternative.text}.`);
      tally.lost++;
      if (claim.length > 0) tally.reasons++;
      if (text.includes(':')) tally.causes++;
    }
    console.log(`# ${name}: ${tally.reasons} of ${tally.lost} have a reason, ${tally.causes} with a cause`);
  }
  times.sort((one, other) => one - other);
  const at = (fraction: number): string => times[Math.floor(fraction * (times.length - 1))].toFixed(0);
  console.log(`# in ms: median ${at(0.5)}, p95 ${at(0.95)}, most ${at(1)}`);
}

function hints(): void {
  for (let deal = Number(first), left = Number(count); left > 0; deal++) {
    const views = positionsAlong(rules, dealPosition(rules, deal), autoplay(rules, deal).moves).map(viewOf);
    const sample = shuffled([...views.keys()].slice(0, -1), seeded(deal)).slice(0, Math.min(left, HINTS_A_GAME));
    for (const at of sample) {
      const { move, reason } = hint(rules, views[at], views.slice(0, at));
      console.log(`${deal}/${at} ${move}: ${reason}.`);
      left--;
    }
  }
}

const SUBJECTS: Record<string, () => void> = { losses, hints };
SUBJECTS[subject]();
