import type { AnyGame } from '@patience/engine';
import { hidesCards, isBuilder, type Move, type AnyRules, type AnyView } from '@patience/rules';
import { percent, playedLine, recentViews } from '@patience/session';
import { hint as findHint, lastWinnable, oddsOf, viewsNeeded, type MoveOdds } from '@patience/solver';
import type { Command } from 'commander';
import { describeHint } from '../advice.js';
import { FILE_HELP, addFileOptions, examples, type FileOptions } from '../options.js';
import { forEachGame } from '../sources.js';
import { isOutputClosed, print, printJson } from '../terminal/streams.js';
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

/** Where to go back to. With hidden cards the answer would tell of them, and a hint never does. */
function wayBack(game: AnyGame): number | null {
  const { rules } = game;
  if (hidesCards(rules)) return null;
  return lastWinnable(rules, ...playedLine(game));
}

/** Without a game there is only a view: that of a table whose face-down cards are unknown. */
function advise({ all, json }: HintOptions, rules: AnyRules, views: [AnyView, AnyView[]], game?: AnyGame): boolean {
  const advice = findHint(rules, ...views);
  const odds = all ? oddsOf(rules, ...views) : undefined;
  const back = game && advice.kind === 'lost' ? wayBack(game) : null;
  const offer = back === null ? '' : ` It could last be won ${back > 0 ? `after move ${back}` : 'at the deal'}.`;
  const plan = advice.kind === 'move' ? advice.plan : [];
  if (json) printJson({ ...advice, ...(back !== null && { lastWinnable: back }), options: odds });
  else print(wrap(describeHint(advice) + offer), ...(odds ? describeOptions(rules, odds) : describePlan(plan)));
  return !isOutputClosed();
}

async function hint(file: string, options: HintOptions): Promise<void> {
  await forEachGame(
    file,
    options,
    (game) => advise(options, game.rules, recentViews(game, viewsNeeded), game),
    ({ rules, view }) => advise(options, rules, [view, []]),
  );
}

export function define(command: Command): void {
  addFileOptions(command)
    .description("suggest the next move at a game's end, from visible cards only")
    .argument('<file>', FILE_HELP)
    .option('--all', 'list every move worth a thought, with its chance of winning')
    .addHelpText(
      'after',
      examples(
        'hint game.patience',
        'hint game.patience --all',
        'echo draw | patience hint - --game pas-seul --deal 1 --json',
      ),
    )
    .action(hint);
}
