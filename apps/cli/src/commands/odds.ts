import { Option, type Command } from 'commander';
import { Failure } from '../failure.js';
import { GAME_HELP, addRuleOptions, examples } from '../options.js';
import { chosenRules, namedRules } from '../rules.js';
import { addBudgetOptions, budgetOf, type BudgetOptions } from '../survey/budget.js';
import { intervalOf, type Tally } from '@patience/solver';
import { joinRanges, mergeOdds, type Odds } from '../survey/merge.js';
import { csvWriter } from '../survey/csv.js';
import { formatDeals } from '../survey/deals.js';
import { addSurveyOptions, type SurveyOptions } from '../survey/options.js';
import { onThreads, survey } from '../survey/survey.js';
import { dataOf, identityOf, nameRules } from '../terminal/names.js';
import { print, printJson, write } from '../terminal/streams.js';
import { percent, wrap } from '../terminal/words.js';

interface OddsOptions extends SurveyOptions, BudgetOptions {
  readonly merge?: readonly string[];
}

async function measure(name: string | undefined, options: OddsOptions): Promise<Odds> {
  const rules = await chosenRules(name, options);
  const tally: Tally = { winnable: 0, unwinnable: 0, unknown: 0 };
  const done = await survey(onThreads('decide', rules, options.rules, budgetOf(options)), options, (_, verdict) => {
    tally[verdict]++;
    return '';
  });
  return { rules, ranges: joinRanges(done), ...tally };
}

async function odds(name: string | undefined, options: OddsOptions): Promise<void> {
  if (options.merge && name) throw new Failure('the parts name their own game; give only --merge and the files');
  const own = options.merge && (await namedRules(undefined, options));
  const { rules, ranges, ...tally } = await (options.merge ? mergeOdds(options.merge, own) : measure(name, options));
  const deals = tally.winnable + tally.unwinnable + tally.unknown;
  const share = tally.winnable / deals;
  const [low, high] = intervalOf(tally);
  if (options.json)
    return printJson({ ...identityOf(rules), deals, ...tally, share, low, high, ranges, rules: dataOf(rules) });
  if (options.csv) {
    return write((await csvWriter())(rules, { deals, ...tally, share: deals > 0 ? share : undefined, low, high }));
  }
  if (deals === 0) return print('No deal was tried.');
  print(
    wrap(`${nameRules(rules)}, deals ${formatDeals(ranges, ', ')}, with every card known`),
    `${tally.winnable} winnable, ${tally.unwinnable} unwinnable, ${tally.unknown} unknown`,
    `Winnable: ${tally.unknown > 0 ? 'at least ' : ''}${percent(share)} (95% interval ${percent(low)} to ${percent(high)})`,
  );
}

export function define(command: Command): void {
  addRuleOptions(addBudgetOptions(addSurveyOptions(command)))
    .description('find the share of winnable deals, with a 95% interval')
    .argument('[game]', GAME_HELP)
    .addOption(new Option('--merge <file...>', 'add up the --json output of earlier runs').conflicts(['deals', 'rule']))
    .addHelpText(
      'after',
      examples(
        'odds somerset --deals 1..10000',
        'odds klondike --rule draw-count=3 --deals 1..1000',
        'odds pas-seul --deals 1..80000 --shard 3/8 --json > part3.json',
        'odds --merge part*.json',
      ),
    )
    .action(odds);
}
