// Rules that a file states in words: in a title, a note or a header of its writer's own. A game that was solved under
// other rules than were meant would get a wrong verdict, so each is obeyed or refused.
import {
  findGameAmong,
  houseRulesOf,
  isBuilder,
  quote,
  withHouseRules,
  type AnyRules,
  type Rules,
} from '@patience/rules';
import { ReadError, placeIn, unlessRefused } from '../read-error.js';

const NUMBERS: Readonly<Record<string, string>> = {
  ...Object.fromEntries('zero one two three four five six seven eight'.split(' ').map((word, at) => [word, `${at}`])),
  no: '0',
  without: '0',
  single: '1',
  infinite: 'unlimited',
};

const COUNT: string = `(\\d|unlimited|${Object.keys(NUMBERS).join('|')})`;

/** "2 cells left" and "at turn 3" tell how a game stands, and not what its rules are. */
const NOT_BEFORE: string = String.raw`(?<!\bafter )(?<!\b(?:at|on|until) (?=turn))`;
const NOT_AFTER: string = String.raw`(?! (?:left|free|empty|open|used|made|taken|full|remaining|times|more)\b)`;

/** In a phrase, `#` is a count, and a space is a short gap on one line, or none. */
function phrase(source: string): RegExp {
  const words = source.replaceAll('#', COUNT).replaceAll(' ', String.raw`[\t \xA0_:="'\p{Dash}]{0,3}`);
  return new RegExp(String.raw`${NOT_BEFORE}\b(?:${words})\b${NOT_AFTER}`, 'giu');
}

/** A house rule, the ways to speak of it, and the value that a phrase's count or word stands for. */
interface Wording {
  readonly name: string;
  readonly pattern: RegExp;
  readonly value?: (said: string) => string;
  readonly needsStock?: boolean;
  readonly actual: (rules: Rules) => string | number;
}

/** A count goes with the word before it if another follows, as in "draw 3 redeals 2". */
const WORDINGS: readonly Wording[] = [
  {
    name: 'draw-count',
    pattern: phrase(
      '(?:draw(?:s|ing)?|turn|flip)(?: count| mode| by)? ([1-3]|one|two|three)s?|# cards? (?:draw|turn|flip|at a time)|deal # cards',
    ),
    needsStock: true,
    actual: ({ drawCount }) => drawCount,
  },
  {
    name: 'redeals',
    pattern: phrase('# re deals?(?! (?:\\d|unlimited))|re deals? #'),
    needsStock: true,
    actual: ({ redeals }) => redeals,
  },
  {
    name: 'redeals',
    pattern: phrase('# (?:pass(?:es)?|times through)(?! \\d)|passes #|(once) through'),
    value: (passes) => (passes === 'unlimited' ? passes : `${Math.max(0, (Number(passes) || 1) - 1)}`),
    needsStock: true,
    actual: ({ redeals }) => redeals,
  },
  {
    name: 'draw',
    pattern: phrase('draw (any time|last resort)'),
    value: (said) => (said.startsWith('any') ? 'any-time' : 'last-resort'),
    needsStock: true,
    actual: ({ draw }) => draw,
  },
  {
    name: 'cells',
    // "Deal 2, FreeCell" and "to freecell 0" count no cells.
    pattern: phrase('# (?:free cells|free\\scell|cells?)(?!=)|(?:free )?cells(?: num)? #'),
    actual: ({ cells }) => cells,
  },
  {
    name: 'worry-back',
    pattern: phrase('worry(?:ing)? back (on|off|yes|no|allowed)|(no|with|without) worry(?:ing)? back'),
    value: (said) => (['off', '0'].includes(said) ? 'off' : 'on'),
    actual: ({ worryBack }) => (worryBack ? 'on' : 'off'),
  },
];

/** The wordings that can speak of a game, each with the value that the game has. */
function wordingsFor(rules: AnyRules): (Omit<Wording, 'actual'> & { readonly actual: string })[] {
  if (isBuilder(rules)) {
    const possible = WORDINGS.filter(({ needsStock }) => rules.stock || !needsStock);
    return possible.map((wording) => ({ ...wording, actual: String(wording.actual(rules)) }));
  }
  // A house rule of a game in code is spoken of by its name and a value, as in "two suits" or "wrap on".
  return houseRulesOf(rules).flatMap(({ name, values, valueIn }) => {
    const noun = `${name.replace(/s$/, '').replaceAll('-', ' ')}s?`;
    const own = { name, pattern: phrase(`# ${noun}|(with) ${noun}|${noun} (${values.join('|')})`) };
    const value = (said: string): string => (values.includes('off') && { 0: 'off', with: 'on' }[said]) || said;
    const shared = WORDINGS.filter((wording) => wording.name === name);
    return (shared.length > 0 ? shared : [{ ...own, value }]).map((each) => ({ ...each, actual: valueIn(rules) }));
  });
}

/** What follows one of these labels is about the rules, so none of it may go unread. */
const LABELLED: RegExp = /^[\t #[]{0,9}(?:(?:house[ _-]?)?rules?|rule[ _-]?set|variant)[\t ]{0,9}[:="](.*)/gim;
const HARMLESS: RegExp = /\b(?:standard|classic|default|normal|usual|none|rules|solitaire|cards?|with|and)\b/gi;

/** Matches each line of nothing but settings, as a `Rules` header spells them. A builder need not be known yet. */
export function settingLines(rules?: AnyRules): RegExp {
  const own = rules && !isBuilder(rules) ? houseRulesOf(rules) : [];
  const names = [...WORDINGS, ...own].map(({ name }) => name).join('|');
  return new RegExp(
    String.raw`^[\t #]{0,9}(?:rules:[\t ]{0,9})?((?:(?:${names})=[a-z\d-]{1,20}[\t ,;]{0,9}){1,9})$`,
    'gim',
  );
}

/** The settings that stand on lines of their own, which a board's reader obeys. */
export function settingsIn(text: string, rules?: AnyRules): string {
  return Array.from(text.matchAll(settingLines(rules)), ([, settings]) => settings).join(' ');
}

/** How to have a game played under a setting. */
export function howToSet(rules: AnyRules, setting: string): string {
  return unlessRefused(() => withHouseRules(rules, setting))
    ? `set the house rule, as in [Game "${rules.name}"] [Rules "${setting}"] at the top`
    : `${rules.title} has no house rule ${setting}, so that would be a game of your own`;
}

function isUnderstood(stated: string, rules: AnyRules): boolean {
  const unread = [...WORDINGS, ...wordingsFor(rules)]
    .reduce((rest, { pattern }) => rest.replace(pattern, ''), stated)
    .replace(HARMLESS, '');
  const words = unread.match(/[\p{L}\d]+/gu)?.join(' ');
  return !words || findGameAmong([rules], words) !== undefined;
}

/** The first thing in some words that these rules do not obey: where it is, and what to do about it. */
export function conflictIn(
  words: string,
  rules: AnyRules,
): { readonly index: number; readonly cause: string } | undefined {
  for (const { name, pattern, value = String, actual } of wordingsFor(rules)) {
    for (const match of words.matchAll(pattern)) {
      const said = match.slice(1).join('').toLowerCase();
      const stated = value(NUMBERS[said] ?? said);
      if (stated === actual) continue;
      const found = `this says ${quote(match[0])}, and the game has ${name}=${actual}`;
      return { index: match.index, cause: `${found}; ${howToSet(rules, `${name}=${stated}`)}` };
    }
  }
  for (const { 1: stated, index } of words.matchAll(LABELLED)) {
    if (isUnderstood(stated, rules)) continue;
    const advice = 'name the game and its house rules like [Game "klondike"] [Rules "draw-count=3"], or delete this';
    return { index, cause: `${quote(stated.trim())} cannot be read as rules of ${rules.title}; ${advice}` };
  }
  return undefined;
}

/** @throws ReadError if some words, which stand at an offset in a text, speak of other rules. */
export function checkStatedRules(rules: AnyRules, words: string, text: string = words, offset: number = 0): void {
  const conflict = conflictIn(words, rules);
  if (conflict) throw new ReadError('bad-rules', conflict.cause, placeIn(text, offset + conflict.index));
}
