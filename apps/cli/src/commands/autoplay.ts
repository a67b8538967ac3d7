import { houseRulesIn, type AnyRules } from '@patience/rules';
import { InvalidArgumentError } from 'commander';
import { seconds, wholeNumber } from '../arguments.js';
import type { Played } from '../bots/referee.js';
import type { Limits } from '../bots/runner.js';
import { LABELS, Scoreboard } from '../bots/scoreboard.js';
import { GAME_HELP, type Command, type SurveyOptions } from '../command.js';
import { identityOf } from '../describe.js';
import { Failure } from '../failure.js';
import { chosenRules } from '../rules.js';
import { csvLine } from '../survey/csv.js';
import { onThreads } from '../survey/pool.js';
import { survey, type Runner } from '../survey/survey.js';
import { isOutputClosed, print, remark, toJson } from '../terminal/streams.js';
import { count, plain } from '../terminal/words.js';

interface AutoplayOptions extends SurveyOptions, Limits {
  readonly bot?: readonly string[];
}

/** In place of a command, these name the built-in players. */
const BUILT_IN = ['hints', 'greedy', 'random'] as const;

const builtIn = (player: string): (typeof BUILT_IN)[number] | undefined => BUILT_IN.find((name) => name === player);

/** A day. Timers cannot wait much longer. */
const MAX_MOVE_TIME: number = 86_400;

/** Well inside the most events that a game holds. */
const MAX_MOVES: number = 500_000;

function addBot(command: string, earlier: readonly string[] = []): string[] {
  if (command.trim() === '') throw new InvalidArgumentError('Give a command, as in --bot "python3 bot.py".');
  if (earlier.length === 2) throw new InvalidArgumentError('Two players can be compared at a time.');
  return [...earlier, command];
}

async function runnerOf(player: string, rules: AnyRules, options: AutoplayOptions): Promise<Runner<Played>> {
  const task = builtIn(player);
  if (task) return onThreads(task, [rules], options.rules, { maxMoves: options.maxMoves });
  return (await import('../bots/runner.js')).botRunner(player, rules, options);
}

function describe({ status, moves, reason }: Played): string {
  const ending = `${status === 'playing' ? 'gave up' : status} after ${count(moves.length, 'move')}`;
  return reason ? `${ending}: ${plain(reason)}` : ending;
}

async function autoplay(name: string | undefined, options: AutoplayOptions, command: Command): Promise<void> {
  const { json, csv, bot: players = ['hints'] } = options;
  const isGiven = (limit: keyof Limits): boolean => command.getOptionValueSource(limit) === 'cli';
  if (isGiven('moveTime') && players.every(builtIn)) throw new Failure('--move-time is a limit for a program only');
  if (isGiven('maxMoves') && players.every((player) => player === 'hints')) {
    throw new Failure('--max-moves is a limit for a --bot; the hints have none');
  }
  const rules = await chosenRules(name, options);
  const scoreboard = new Scoreboard(players);
  const runners = await Promise.all(players.map((player) => runnerOf(player, rules, options)));
  const identity = { ...identityOf(rules), houseRules: houseRulesIn(rules) || undefined };
  const lineOf = (deal: number, played: Played, side: number): string => {
    const { status, moves, fault, reason } = played;
    const [player, isNamed] = [players[side], players.length > 1];
    const row = { deal, player, status, played: moves.length, fault, reason };
    if (csv) return csvLine(rules, { ...row, moves: moves.join(' ') });
    if (json) return toJson({ ...identity, deal, ...(isNamed && { player }), status, moves, fault, reason });
    return `Deal ${deal}${isNamed ? `, ${LABELS[side]}` : ''}: ${describe(played)}`;
  };
  await survey(runners, options, (deal, ...games) => {
    scoreboard.add(games);
    return games.map((played, side) => lineOf(deal, played, side));
  });
  const totals = scoreboard.describe();
  if (totals.length > 0 && !isOutputClosed()) (json || csv ? remark : print)(...totals);
}

export function define(command: Command): void {
  command
    .description('play whole games by hints alone, or referee a bot')
    .argument('[game]', GAME_HELP)
    .surveyOptions('games at once (default: one for each core; for a bot, 1)')
    .ruleOptions()
    .option('--bot <command>', `a program, or one of ${BUILT_IN.join(', ')}; give two to compare them`, addBot)
    .option('--move-time <seconds>', 'how long a bot has for each answer', seconds(MAX_MOVE_TIME), 5)
    .option('--max-moves <n>', 'how many moves a bot has for each game', wholeNumber(1, MAX_MOVES), 1000)
    .examples(
      'autoplay pas-seul --deals 1..100',
      'autoplay somerset --deals 2,9,20..22 --json',
      'autoplay klondike --deals 1..1000 --bot "python3 bot.py" --csv',
      'autoplay klondike --deals 1..100 --bot "python3 bot.py" --bot greedy',
    )
    .action(autoplay);
}
