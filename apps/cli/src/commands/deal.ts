import { newGame, type AnyGame } from '@patience/engine';
import { dealPosition, pilesOf, type AnyRules, type Rules } from '@patience/rules';
import { dealNumber, gameAndDeal } from '../arguments.js';
import { GAME_HELP, type Command, type RuleOptions } from '../command.js';
import { dealFields, nameGame } from '../describe.js';
import { Failure } from '../failure.js';
import { CARD_FORMATS, exported, type Format } from '../formats.js';
import { chosenRules } from '../rules.js';
import { drawPosition } from '../terminal/board.js';
import { print, printJson, write } from '../terminal/streams.js';
import { wrap } from '../terminal/words.js';

interface DealOptions extends RuleOptions {
  readonly deal?: number;
  readonly fair?: boolean;
  readonly reveal?: boolean;
  readonly format?: Format;
}

/** The solver is loaded only here, as showing a deal has no other use for it. */
async function firstFair(rules: AnyRules, from: number): Promise<number> {
  const { findDeal } = await import('@patience/solver');
  const found = findDeal(rules, from, undefined, { fair: true });
  if (!found) throw new Failure(`no fair deal was found from deal ${from} on`);
  return found.deal;
}

/** Every game lists its columns and its stock. One with named piles adds the whole position. */
function cardFields({ rules, start: { cards } }: AnyGame): object {
  if (!('piles' in cards)) return { ...cards, faceDown: (rules as Rules).faceDown };
  const columns = pilesOf(rules).filter(({ kind }) => kind === 'column');
  return {
    columns: columns.map(({ id }) => cards.piles[id]),
    stock: cards.piles.stock?.toReversed() ?? [],
    faceDown: columns.map(({ id }) => cards.faceDown[id]),
    position: cards,
  };
}

async function deal(first: string | undefined, second: string | undefined, options: DealOptions): Promise<void> {
  const [name, given] = gameAndDeal(first, second, options.deal);
  const rules = await chosenRules(name, options);
  if (given === undefined)
    throw new Failure(`give the deal's number, as in: patience deal ${name ?? '--rules FILE'} 1`);
  const deal = options.fair ? await firstFair(rules, given) : given;
  const game = newGame(rules, deal);
  if (options.format) write([...exported(options.format, game)].join(''));
  else if (options.json) printJson({ ...dealFields(game), ...cardFields(game) });
  else print(wrap(nameGame(game)), '', drawPosition(rules, dealPosition(rules, deal), options));
}

export function define(command: Command): void {
  command
    .description('show a numbered deal, or write it for another program')
    .argument('[game]', GAME_HELP)
    .argument('[n]', 'the deal, from 1 to 2147483647')
    .ruleOptions()
    .option('--deal <n>', 'the same as n', dealNumber)
    .option('--fair', 'take the first deal from n on that the hints win without peeking')
    .option('--reveal', 'show the face-down cards and the stock')
    .choiceOption('--format <format>', 'the form to write', CARD_FORMATS, ['json'])
    .examples('deal somerset 2', 'deal pas-seul 617 --reveal', 'deal somerset 2 --format fc-solve > board.txt')
    .action(deal);
}
