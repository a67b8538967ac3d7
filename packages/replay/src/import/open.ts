// Opens a game that was found in another program's file.
import { newGame, type AnyGame, type DealEvent, type Game } from '@patience/engine';
import { BUILDERS, PatienceError, dealPosition, findGame, houseRulesOf, isBuilder } from '@patience/rules';
import { withHouseRules, type AnyDeal, type AnyRules, type FamilyRules, type Rules } from '@patience/rules';
import { allFits, fitOf, type Fit } from '../board/fit.js';
import { parseNamedPiles } from '../board/named-piles.js';
import { withStandIns, type Arrangement, type Piles } from '../board/piles.js';
import { checkBoardLength } from '../board/words.js';
import { readCard, type CardReader } from '../cards.js';
import { gamesAllowed } from '../games-with.js';
import { MAX_DEAL_LENGTH } from '../limits.js';
import { ReadError, TOP, placed, refuse, unlessRefused } from '../read-error.js';
import type { RecordOptions } from '../record/parse.js';
import { checkStatedRules, mentions, settingsIn } from '../stated-rules.js';
import type { Import } from './find.js';
import type { Lettered } from './pile-moves.js';
import { isRearranged } from './printed-positions.js';

export interface ImportOptions extends RecordOptions {
  /** Reads the cards that a lone board may leave unknown. Only `readView` may give this. */
  readonly readHidden?: CardReader;
  /** Given if headers stand above the text, and have settled its rules. */
  readonly tags?: DealEvent['tags'];
}

const NO_DEAL: string =
  'these moves name no game or deal; give both, or put their board or headers such as [Deal "1"] above them';

/** A game whose cells have the letters that the file gives them. */
function dealt(rules: Rules, deal: AnyDeal, { tags }: ImportOptions, piles?: Piles): Lettered {
  const game = newGame(rules, deal, tags);
  const { cells = [] } = piles ?? game.point.position;
  return { game, cells: Array.from({ length: rules.cells }, (_, cell) => cells[cell] ?? null) };
}

/** A board with a card in it twice is at fault there, whatever else follows from that. */
function fitAt(arrange: Arrangement, written: Arrangement, named: Rules | undefined, houseRules: string): Fit {
  try {
    return fitOf(arrange, named, houseRules);
  } catch (error) {
    const isDoubled = error instanceof PatienceError && error.message.includes(' twice');
    throw placed(error, (isDoubled && written(BUILDERS[0]).doubled) || TOP);
  }
}

function openBuilder(found: Import, head: string, named: Rules | undefined, options: ImportOptions): Game {
  const { start, length = 0, play = ({ game }: Lettered): Game => game } = found;
  const { deal, houseRules = '' } = options;
  if (!start) {
    const rules = withHouseRules(named ?? refuse(NO_DEAL), houseRules);
    checkStatedRules(rules, head);
    return play(dealt(rules, deal || refuse(NO_DEAL), options));
  }
  checkBoardLength(length);
  const readHidden = found.play ? undefined : options.readHidden;
  const written = start(readHidden ?? readCard);
  const arrange: Arrangement = readHidden ? (rules) => withStandIns(written(rules)) : written;
  const { rules, piles, cards } = fitAt(arrange, written, named, houseRules);
  checkStatedRules(rules, head);
  // A solver may print the columns of the deal that was asked for in its own order.
  const isAskedFor =
    found.printsPositions && deal && isRearranged(dealPosition(rules, deal), dealPosition(rules, cards));
  const first = dealt(rules, isAskedFor ? deal : cards, options, piles);
  try {
    return play(first);
  } catch (error) {
    if (named || !(error instanceof ReadError) || error.code !== 'illegal') throw error;
    // The game was only a guess, so the move may be legal in the one that was played.
    const isLegal = (fit: Fit): unknown => unlessRefused(() => play(dealt(fit.rules, fit.cards, options, fit.piles)));
    const better = allFits(arrange, houseRules).find((fit) => fit.rules.name !== rules.name && isLegal(fit))?.rules;
    if (!better) throw error;
    const advice = `name the game, as in --game ${better.name}, or with [Game "${better.name}"] at the top`;
    refuse(`this solution names no game, and its moves suit ${better.title} but not ${rules.title}; ${advice}`);
  }
}

/** The game in code that a board's title or notes name. A builder is known by its cards. */
function gameInTitle(head: string, options: ImportOptions): AnyRules | undefined {
  const games = gamesAllowed(options);
  const inCode = games.filter((game) => !isBuilder(game));
  const titles = head.matchAll(/^[\t #]*(?:game:)?([^\r\n:,(]{1,60}?)(?: solitaire)?(?:[,(].*)?[\t ]*$/gim);
  const titled = Array.from(titles, ([, title]) => findGame(title, inCode)).find(Boolean);
  if (titled) return titled;
  // The label of the cells is no mention of FreeCell.
  const words = head.replace(/^\s*free ?cells?\s*:/gim, '');
  const [mentioned, another] = games.filter((game) => mentions(words, game));
  return mentioned && !another && !isBuilder(mentioned) ? mentioned : undefined;
}

function openNamedPiles(usual: FamilyRules, text: string, options: ImportOptions): AnyGame {
  checkBoardLength(text.length);
  const rules = withHouseRules(usual, options.houseRules ?? '');
  // The board's reader has more to say of a line that counts redeals.
  const words = text.replace(/^redeals?:.*/gim, ({ length }) => ' '.repeat(length));
  checkStatedRules(rules, words);
  return newGame(rules, parseNamedPiles(rules, text, options.readHidden ?? readCard), options.tags);
}

/** The headers under which a board would open as one of some games in code, if it would. */
function headersThatSuit(games: readonly AnyRules[], text: string, options: ImportOptions): string | undefined {
  for (const game of games) {
    if (isBuilder(game)) continue;
    const settings = houseRulesOf(game).flatMap(({ name, values }) => values.map((value) => `${name}=${value}`));
    const opens = (setting: string): unknown =>
      unlessRefused(() => openNamedPiles(game, text, { ...options, houseRules: `${options.houseRules} ${setting}` }));
    const setting = ['', ...settings].find(opens);
    if (setting !== undefined) return `[Game "${game.name}"]${setting && ` [Rules "${setting}"]`}`;
  }
  return undefined;
}

/** Opens a game that was found in a text. The text's own settings apply, unless headers above it have given the rules. @throws ReadError */
export function openImport(found: Import, text: string, given: ImportOptions): AnyGame {
  const head = text.slice(0, MAX_DEAL_LENGTH);
  const rules = given.rules ?? gameInTitle(head, given);
  const houseRules = `${given.tags ? '' : settingsIn(head, rules)} ${given.houseRules ?? ''}`;
  const options = { ...given, houseRules };
  try {
    return !rules || isBuilder(rules) ? openBuilder(found, head, rules, options) : openNamedPiles(rules, text, options);
  } catch (cause) {
    const error = placed(cause, TOP);
    // An error about the rules says already what to set.
    if (!(error instanceof ReadError) || error.code === 'bad-rules' || found.play) throw error;
    const headers = headersThatSuit(rules ? [rules] : gamesAllowed(given), text, options);
    if (!headers) throw error;
    const message = `this board would open with ${headers} at the top; without, ${error.message}`;
    throw new ReadError(error.code, message, error);
  }
}
