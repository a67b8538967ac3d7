// Opens a game that was found in another program's file.
import { newGame, type AnyGame, type DealEvent, type Game } from '@patience/engine';
import { BUILDERS, PatienceError, dealPosition, findGame, houseRulesOf, isBuilder } from '@patience/rules';
import { withHouseRules, type AnyDeal, type AnyRules, type FamilyRules, type Rules } from '@patience/rules';
import { readCard, readCardOrUnknown } from '../cards.js';
import { gamesAllowed } from '../games-with.js';
import { MAX_DEAL_LENGTH } from '../limits.js';
import { parseNamedPiles } from '../named-piles/parse.js';
import { ReadError, TOP, placed, refuse, unlessRefused } from '../read-error.js';
import type { RecordDefaults } from '../record/headers.js';
import type { Arrangement } from './arrange.js';
import { mentions } from './board-claims.js';
import type { Import } from './find.js';
import { fitOf, otherFits, type Fit } from './fit.js';
import type { Lettered } from './pile-moves.js';
import { isRearranged } from './printed-positions.js';
import { checkStatedRules, settingsIn } from './stated-rules.js';
import { withStandIns } from './unknown-cards.js';

export interface ImportOptions extends RecordDefaults {
  /** Whether a lone board may leave cards unknown. Only `readView` may ask for this. */
  readonly standIns?: boolean;
  /** Given if headers stand above the text, and have settled its rules. */
  readonly tags?: DealEvent['tags'];
}

type BuilderOptions = ImportOptions & { readonly rules?: Rules };

const NO_DEAL: string =
  'these moves name no game or deal; give both, or put their board or headers such as [Deal "1"] above them';

/** A game whose cells have the letters that the file gives them. */
function dealt(rules: Rules, deal: AnyDeal, tags: DealEvent['tags'], arrange?: Arrangement): Lettered {
  const game = newGame(rules, deal, tags);
  const { cells = [] } = arrange?.(rules) ?? game.point.position;
  return { game, cells: Array.from({ length: rules.cells }, (_, cell) => cells[cell] ?? null) };
}

/** A board with a card in it twice is at fault there, whatever else follows from that. */
function fitAt(arrange: Arrangement, written: Arrangement, options: BuilderOptions): Fit {
  try {
    return fitOf(arrange, options);
  } catch (error) {
    const isDoubled = error instanceof PatienceError && error.message.includes(' twice');
    throw placed(error, (isDoubled && written(BUILDERS[0]).typed?.doubled) || TOP);
  }
}

function open({ start, play, printsPositions }: Import, head: string, options: BuilderOptions): Game {
  const { deal, houseRules = '', tags, standIns } = options;
  if (!start) {
    const rules = withHouseRules(options.rules ?? refuse(NO_DEAL), houseRules);
    checkStatedRules(rules, head);
    const first = dealt(rules, deal || refuse(NO_DEAL), tags);
    return play?.(first) ?? first.game;
  }
  const mayBeUnknown = standIns && !play;
  const written = start(mayBeUnknown ? readCardOrUnknown : readCard);
  const arrange: Arrangement = mayBeUnknown ? (rules) => withStandIns(written(rules)) : written;
  const { rules, cards } = fitAt(arrange, written, options);
  checkStatedRules(rules, head);
  // A solver may print the columns of the deal that was asked for in its own order.
  const isAskedFor = printsPositions && deal && isRearranged(dealPosition(rules, deal), dealPosition(rules, cards));
  const first = dealt(rules, isAskedFor ? deal : cards, tags, arrange);
  if (!play) return first.game;
  try {
    return play(first);
  } catch (error) {
    if (options.rules || !(error instanceof ReadError) || error.code !== 'illegal') throw error;
    // The game was only a guess, so the move may be legal in the one that was played.
    const isLegal = (fit: Fit): unknown => unlessRefused(() => play(dealt(fit.rules, fit.cards, tags, arrange)));
    const better = otherFits(arrange, rules, houseRules).find(isLegal)?.rules;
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

function openNamedPiles(usual: FamilyRules, text: string, { houseRules = '', standIns, tags }: ImportOptions): AnyGame {
  if (text.length > MAX_DEAL_LENGTH) refuse(`a board holds at most ${MAX_DEAL_LENGTH} characters`);
  const rules = withHouseRules(usual, houseRules);
  // The board's reader has more to say of a line that counts redeals.
  const words = text.replace(/^redeals?:.*/gim, ({ length }) => ' '.repeat(length));
  checkStatedRules(rules, words);
  return newGame(rules, parseNamedPiles(rules, text, standIns ? readCardOrUnknown : readCard, true), tags);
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
    return !rules || isBuilder(rules) ? open(found, head, { ...options, rules }) : openNamedPiles(rules, text, options);
  } catch (cause) {
    const error = placed(cause, TOP);
    // An error about the rules says already what to set.
    if (!(error instanceof ReadError) || error.code === 'bad-rules' || found.play) throw error;
    const headers = headersThatSuit(rules ? [rules] : gamesAllowed(given), text, options);
    if (!headers) throw error;
    throw new ReadError(
      error.code,
      `this board would open with ${headers} at the top; without, ${error.message}`,
      error,
    );
  }
}
