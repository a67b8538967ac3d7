import type { AnyGame } from '@patience/engine';
import type { Seen } from '@patience/replay';
import { hidesCards, isBuilder, type Move, type AnyRules, type AnyView } from '@patience/rules';
import { percent, playedLine, recentViews } from '@patience/session';
import { hint as findHint, lastWinnable, oddsOf, viewsNeeded, type MoveOdds } from '@patience/solver';
import { FILE_HELP, type Command, type FileOptions } from '../command.js';
import { describeHint } from '../describe.js';
import { forEachGame } from '../sources.js';
import { print, printJson } from '../terminal/streams.js';
import { sentence, wrap } from '../terminal/words.js';

interface HintOptions extends FileOptions {
  readonly all?: boolean;
}

/** A plan of one move is the move itself. */
function describePlan(plan: readonly Move[], indent: number = 0): string[] {
  return plan.length > 1 ? [wrap(`Plan: ${plan.join(' ')}`, indent)] : [];
}

function describeOptions(rules: AnyRules, options: readonly MoveOdds[]): string[] {
  if (options.length === 0) return [];
  if (!isBuilder(rules)) return [...describePlan(options[0].plan), wrap(`${rules.title} has no odds for its moves.`)];
  const rows = options.flatMap(({ move, chance, reason, plan }) => {
    const start = `${(chance === null ? '?' : percent(chance)).padStart(4)}  ${move.padEnd(6)}  `;
    return [start + wrap(sentence(reason), start.length).trimStart(), ...describePlan(plan, start.length)];
  });
  const key = options.some(({ chance }) => chance === null) ? ' (? is not known)' : '';
  return ['', wrap(`The chance of winning after each move${key}:`), ...rows];
}

/** Without a game there is only a view: that of a table whose face-down cards are unknown. */
function advise({ all, json }: HintOptions, rules: AnyRules, views: [AnyView, AnyView[]], game?: AnyGame): void {
  const advice = findHint(rules, ...views);
  const odds = all ? oddsOf(rules, ...views) : undefined;
  // With hidden cards the place to go back to would tell of them, and a hint never does.
  const back = game && advice.kind === 'lost' && !hidesCards(rules) ? lastWinnable(rules, ...playedLine(game)) : null;
  const offer = back === null ? '' : ` It could last be won ${back > 0 ? `after move ${back}` : 'at the deal'}.`;
  const plan = advice.kind === 'move' ? advice.plan : [];
  if (json) printJson({ ...advice, ...(back !== null && { lastWinnable: back }), options: odds });
  else print(wrap(describeHint(advice) + offer), ...(odds ? describeOptions(rules, odds) : describePlan(plan)));
}

async function hint(file: string, options: HintOptions): Promise<void> {
  const actOnView = ({ rules, view }: Seen): void => advise(options, rules, [view, []]);
  const act = (game: AnyGame): void => advise(options, game.rules, recentViews(game, viewsNeeded), game);
  await forEachGame(file, { ...options, actOnView }, act);
}

export function define(command: Command): void {
  command
    .description("suggest the next move at a game's end, from visible cards only")
    .argument('<file>', FILE_HELP)
    .fileOptions()
    .option('--all', 'list every move worth a thought, with its chance of winning')
    .examples(
      'hint game.patience',
      'hint game.patience --all',
      'echo draw | patience hint - --game pas-seul --deal 1 --json',
    )
    .action(hint);
}
