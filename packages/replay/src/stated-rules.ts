// Rules that a file states in words: in a title, a note or a header of its writer's own. A game that was solved under
// other rules than were meant would get a wrong verdict, so each is obeyed or refused.
import { findGameAmong, houseRulesOf, isBuilder, quote, withHouseRules } from '@patience/rules';
import type { AnyRules, Rules } from '@patience/rules';
import { refuseAt, unlessRefused } from './read-error.js';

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

/** A house rule, a way to speak of it, and the value that the phrase's count or word stands for. */
type Wording = readonly [name: string, pattern: RegExp, value?: (said: string) => string];

const redealsIn = (passes: string): string => (passes === 'unlimited' ? passes : `${(Number(passes) || 1) - 1}`);

const CARDS_DRAWN: string = '# cards? (?:draw|turn|flip|at a time)|deal # cards';

/** A count goes with the word before it if another follows, as in "draw 3 redeals 2". */
const WORDINGS: readonly Wording[] = [
  ['draw-count', phrase(`(?:draw(?:s|ing)?|turn|flip)(?: count| mode| by)? ([1-3]|one|two|three)s?|${CARDS_DRAWN}`)],
  ['redeals', phrase('# re deals?(?! (?:\\d|unlimited))|re deals? #')],
  ['redeals', phrase('# (?:pass(?:es)?|times through)(?! \\d)|passes #|(once) through'), redealsIn],
  ['draw', phrase('draw (any time|last resort)'), (said) => (said.startsWith('any') ? 'any-time' : 'last-resort')],
  // "Deal 2, FreeCell" and "to freecell 0" count no cells.
  ['cells', phrase('# (?:free cells|free\\scell|cells?)(?!=)|(?:free )?cells(?: num)? #')],
  [
    'worry-back',
    phrase('worry(?:ing)? back (on|off|yes|no|allowed)|(no|with|without) worry(?:ing)? back'),
    (said) => (['off', '0'].includes(said) ? 'off' : 'on'),
  ],
];

/** What a builder has for each rule that means something in it, whether or not it offers that rule as a choice. */
function valuesIn({ stock, drawCount, redeals, draw, cells, worryBack }: Rules): Record<string, string | number> {
  return { ...(stock && { 'draw-count': drawCount, redeals, draw }), cells, 'worry-back': worryBack ? 'on' : 'off' };
}

const wordingsOf = (rule: string): Wording[] => WORDINGS.filter(([name]) => name === rule);

/** Each rule that can be spoken of in a game: the value that it has, and its wordings. */
function rulesIn(rules: AnyRules): [actual: string, wordings: Wording[]][] {
  if (isBuilder(rules)) return Object.entries(valuesIn(rules)).map(([name, value]) => [`${value}`, wordingsOf(name)]);
  // A house rule of a game in code is spoken of by its name and a value, as in "two suits" or "wrap on".
  return houseRulesOf(rules).map(({ name, values, valueIn }) => {
    const noun = `${name.replace(/s$/, '').replaceAll('-', ' ')}s?`;
    const value = (said: string): string => (values.includes('off') && { 0: 'off', with: 'on' }[said]) || said;
    const own: Wording = [name, phrase(`# ${noun}|(with) ${noun}|${noun} (${values.join('|')})`), value];
    return [valueIn(rules), wordingsOf(name).length > 0 ? wordingsOf(name) : [own]];
  });
}

/** What follows one of these labels is about the rules, so none of it may go unread. */
const LABELLED: RegExp = /^[\t #[]{0,9}(?:(?:house[ _-]?)?rules?|rule[ _-]?set|variant)[\t ]{0,9}[:="](.*)/gim;
const HARMLESS: RegExp = /\b(?:standard|classic|default|normal|usual|none|rules|solitaire|cards?|with|and)\b/gi;

/** Matches each line of nothing but settings, as a `Rules` header spells them. A builder need not be known yet. */
export function settingLines(rules?: AnyRules): RegExp {
  const own = rules && !isBuilder(rules) ? houseRulesOf(rules) : [];
  const names = [...WORDINGS.map(([name]) => name), ...own.map(({ name }) => name)].join('|');
  const setting = String.raw`(?:${names})=[a-z\d-]{1,20}[\t ,;]{0,9}`;
  return new RegExp(String.raw`^[\t #]{0,9}(?:rules:[\t ]{0,9})?((?:${setting}){1,9})$`, 'gim');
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
  const wordings = [...WORDINGS, ...rulesIn(rules).flatMap(([, own]) => own)];
  const unread = wordings.reduce((rest, [, pattern]) => rest.replace(pattern, ''), stated).replace(HARMLESS, '');
  const words = unread.match(/[\p{L}\d]+/gu)?.join(' ');
  return !words || findGameAmong([rules], words) !== undefined;
}

/** The first thing in some words that these rules do not obey: where it is, and what to do about it. */
export function conflictIn(words: string, rules: AnyRules): [index: number, cause: string] | undefined {
  for (const [actual, wordings] of rulesIn(rules)) {
    for (const [name, pattern, value = String] of wordings) {
      for (const match of words.matchAll(pattern)) {
        const said = match.slice(1).join('').toLowerCase();
        const stated = value(NUMBERS[said] ?? said);
        const found = `this says ${quote(match[0])}, and the game has ${name}=${actual}`;
        if (stated !== actual) return [match.index, `${found}; ${howToSet(rules, `${name}=${stated}`)}`];
      }
    }
  }
  for (const { 1: stated, index } of words.matchAll(LABELLED)) {
    if (isUnderstood(stated, rules)) continue;
    const advice = 'name the game and its house rules like [Game "klondike"] [Rules "draw-count=3"], or delete this';
    return [index, `${quote(stated.trim())} cannot be read as rules of ${rules.title}; ${advice}`];
  }
  return undefined;
}

/** @throws ReadError if some words, which stand at an offset in a text, speak of other rules. */
export function checkStatedRules(rules: AnyRules, words: string, text: string = words, offset: number = 0): void {
  const [index = 0, cause] = conflictIn(words, rules) ?? [];
  if (cause) refuseAt(text, offset + index, cause, 'bad-rules');
}

/** Whether some text names a game. Freecell Solver plays many, so its own name says nothing. */
export function mentions(text: string | undefined, { title }: AnyRules): boolean {
  const plain = (words: string = ''): string =>
    ` ${words.toLowerCase().replace(/['’]/g, '')} `.replace(/[^a-z\d]+/g, ' ');
  return plain(text).replaceAll(' freecell solver ', ' ').includes(plain(title));
}
