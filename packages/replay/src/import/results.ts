// The lines that `patience autoplay --json` prints: for each game, its deal, how it ended and its moves.
import { gameAfter, newGame, statusOf, type AnyGame } from '@patience/engine';
import { gameNamed, quote, withHouseRules, type AnyRules } from '@patience/rules';
import { gamesAllowed } from '../games-with.js';
import { eventAt } from '../log.js';
import { placeIn, placed, refuse } from '../read-error.js';
import type { RecordDefaults } from '../record/headers.js';

type Fields = Readonly<Record<string, unknown>>;

export function isResults(text: string): boolean {
  const [line] = text.slice(0, 2000).trimStart().split('\n', 1);
  return /^\{\s*"/.test(line) && [/"deal":\s*\d/, /"status":\s*"/, /"moves":\s*\[/].every((field) => field.test(line));
}

function rulesIn({ game, custom, houseRules = '' }: Fields, defaults: RecordDefaults): AnyRules {
  if (typeof game === 'string' && !custom)
    return withHouseRules(gameNamed(game, gamesAllowed(defaults)), String(houseRules));
  const option = custom ? `--rules: it is ${quote(String(game))}` : '--game';
  const rules = defaults.rules ?? refuse(`give the game that was played, with ${option}`);
  return withHouseRules(rules, `${defaults.houseRules ?? ''} ${String(houseRules)}`);
}

function openResult(text: string, offset: number, defaults: RecordDefaults): AnyGame {
  let game: AnyGame | undefined;
  try {
    const fields = Object(eventAt(text, offset)) as Fields;
    const { deal, moves, status } = fields;
    if (typeof deal !== 'number' || !Array.isArray(moves)) refuse('each line needs a "deal" and a list of "moves"');
    game = newGame(rulesIn(fields, defaults), deal);
    for (const move of moves as string[]) game = gameAfter(game, { type: 'move', move });
    return status === 'resigned' && statusOf(game) === 'playing' ? gameAfter(game, { type: 'resign' }) : game;
  } catch (error) {
    throw placed(error, placeIn(text, offset), game);
  }
}

export function* splitResults(text: string, defaults: RecordDefaults): Generator<() => AnyGame> {
  for (const { index } of text.matchAll(/\S[^\r\n]*/g)) yield () => openResult(text, index, defaults);
}
