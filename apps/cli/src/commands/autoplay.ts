import type { Command } from 'commander';
import { GAME_HELP, addRuleOptions, examples } from '../options.js';
import { chosenRules } from '../rules.js';
import { addSurveyOptions, sizeOf, type SurveyOptions } from '../survey/range.js';
import { survey } from '../survey/survey.js';
import { jsonLine, print } from '../terminal/streams.js';
import { count, percent } from '../terminal/words.js';

async function autoplay(name: string | undefined, options: SurveyOptions): Promise<void> {
  const rules = await chosenRules(name, options);
  let won = 0;
  const done = await survey({ task: 'autoplay', rules, options: {} }, options, (deal, { status, moves }) => {
    if (status === 'won') won++;
    if (options.json) return jsonLine({ deal, status, moves });
    return `Deal ${deal}: ${status === 'playing' ? 'gave up' : status} after ${count(moves.length, 'move')}\n`;
  });
  const games = sizeOf(done);
  if (!options.json && games > 0) print(`Won ${won} of ${games} (${percent(won / games)})`);
}

export function define(command: Command): void {
  addRuleOptions(addSurveyOptions(command))
    .description('play whole games by hints alone')
    .argument('[game]', GAME_HELP)
    .addHelpText('after', examples('autoplay pas-seul --deals 1..100', 'autoplay somerset --deals 7 --json'))
    .action(autoplay);
}
