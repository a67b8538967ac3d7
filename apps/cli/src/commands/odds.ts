import { builtInGame, houseRulesIn, houseRulesOf, withHouseRules, type AnyRules } from '@patience/rules';
import { intervalOf, type Tally } from '@patience/solver';
import { repeated } from '../arguments.js';
import { GAME_HELP, budgetOf, type BudgetOptions, type Command, type SurveyOptions } from '../command.js';
import { dataOf, identityOf, nameRules } from '../describe.js';
import { Failure } from '../failure.js';
import { chosenRules, houseRulesAsked, namedRules } from '../rules.js';
import { csvLine } from '../survey/csv.js';
import { formatDeals } from '../survey/deals.js';
import { joinRanges, mergeOdds, type Odds } from '../survey/merge.js';
import { onThreads } from '../survey/pool.js';
import { survey } from '../survey/survey.js';
import { print, printJson } from '../terminal/streams.js';
import { percent, wrap } from '../terminal/words.js';

interface OddsOptions extends SurveyOptions, BudgetOptions {
  readonly merge?: readonly string[];
  readonly vary?: readonly string[];
}

/** The settings that one `--vary` stands for: those that it lists, or else each value of its house rule. */
function settingsOf(rules: AnyRules, varied: string): string[] {
  const [, name, listed] = /^([^=]*)(?:=(.*))?$/s.exec(varied) ?? [];
  const offered = houseRulesOf(rules).find((rule) => rule.name === name);
  // A rule that the game lacks is refused by name once it is set.
  const values = listed?.match(/[^\s,;|]+/g) ?? offered?.values ?? [''];
  return [...new Set(values)].map((value) => `${name}=${value}`);
}

/** The odds under each combination of settings, by those settings. */
async function measure(usual: AnyRules, options: OddsOptions): Promise<Map<string, Odds>> {
  // Every way to choose one setting from each `--vary`. Without any, there is one way, which sets nothing.
  let settings = [''];
  for (const varied of options.vary ?? []) {
    settings = settings.flatMap((way) => settingsOf(usual, varied).map((setting) => `${way} ${setting}`.trim()));
  }
  const games = settings.map((setting) => withHouseRules(usual, `${houseRulesAsked(options)} ${setting}`));
  const tallies = games.map((): Tally => ({ winnable: 0, unwinnable: 0, unknown: 0 }));
  const runner = onThreads('decide', games, options.rules, { ...budgetOf(options), shorten: false });
  const done = await survey([runner], options, (_, verdicts) => {
    verdicts.forEach((verdict, at) => tallies[at][verdict]++);
    return [];
  });
  return new Map(games.map((rules, at) => [settings[at], { rules, ranges: joinRanges(done), ...tallies[at] }]));
}

type Figures = Tally & Record<'deals' | 'share' | 'low' | 'high', number>;

function figuresOf({ winnable, unwinnable, unknown }: Tally): Figures {
  const deals = winnable + unwinnable + unknown;
  const [low, high] = intervalOf({ winnable, unwinnable, unknown });
  return { deals, winnable, unwinnable, unknown, share: winnable / deals, low, high };
}

function tabulate(results: ReadonlyMap<string, Odds>): string[] {
  const rows = [['', 'Winnable', 'Unwinnable', 'Unknown', 'Share', '95% interval']];
  for (const [settings, odds] of results) {
    const { winnable, unwinnable, unknown, share, low, high } = figuresOf(odds);
    const interval = `${percent(low)} to ${percent(high)}`;
    rows.push([settings, winnable, unwinnable, unknown, percent(share), interval].map(String));
  }
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => row[at].length)));
  return rows.map((row) => row.map((cell, at) => (at ? cell.padStart(widths[at]) : cell.padEnd(widths[0]))).join('  '));
}

async function odds(name: string | undefined, options: OddsOptions): Promise<void> {
  const { merge, vary, json, csv } = options;
  if (merge && name) throw new Failure('the parts name their own game; give only --merge and the files');
  const merged = merge && (await mergeOdds(merge, await namedRules(undefined, options)));
  const usual = merged?.rules ?? (await chosenRules(name, options));
  const results = merged ? new Map([['', merged]]) : await measure(usual, options);
  for (const [settings, { rules, ranges, ...tally }] of results) {
    const figures = figuresOf(tally);
    // A game from a JSON file has no usual rules to differ from.
    const houseRules = (builtInGame(rules) ? houseRulesIn(rules) : settings) || undefined;
    if (json) printJson({ ...identityOf(rules), houseRules, ...figures, ranges, rules: dataOf(rules) });
    if (csv) print(csvLine(rules, { rules: houseRules, ...figures, share: figures.deals ? figures.share : '' }));
  }
  if (json || csv) return;
  const [first] = results.values();
  const { deals, winnable, unwinnable, unknown, share, low, high } = figuresOf(first);
  if (deals === 0) return print('No deal was tried.');
  print(wrap(`${nameRules(usual)}, deals ${formatDeals(first.ranges, ', ')}, with every card known`));
  if (vary) return print(...tabulate(results));
  print(
    `${winnable} winnable, ${unwinnable} unwinnable, ${unknown} unknown`,
    `Winnable: ${unknown > 0 ? 'at least ' : ''}${percent(share)} (95% interval ${percent(low)} to ${percent(high)})`,
  );
}

export function define(command: Command): void {
  command
    .description('find the share of winnable deals, with a 95% interval')
    .argument('[game]', GAME_HELP)
    .surveyOptions()
    .budgetOptions()
    .ruleOptions()
    .option('--vary <rule[=a,b]>', 'compare the values of a house rule on the same deals; may be repeated', repeated)
    .exclusiveOption('--merge <file...>', 'add up the --json output of earlier runs', ['deals', 'rule', 'vary'])
    .examples(
      'odds somerset --deals 1..10000',
      'odds klondike --vary draw-count=1,3 --vary worry-back --deals 1..200',
      'odds pas-seul --deals 1..80000 --shard 3/8 --json > part3.json',
      'odds --merge part*.json',
    )
    .action(odds);
}
