import { PatienceError, quote } from './error.js';
import { HOUSE_RULES_OF } from './games/index.js';
import { DRAWS, allowsLastResort, type Rules } from './rules.js';
import { spelling } from './spelling.js';

/** A rule that players choose when a game starts. */
export interface HouseRule {
  readonly name: string;
  readonly question: string;
  readonly values: readonly string[];
  appliesTo(rules: Rules): boolean;
  valueIn(rules: Rules): string;
  set(rules: Rules, value: string): Rules;
}

const HOUSE_RULES: readonly HouseRule[] = [
  {
    name: 'worry-back',
    question: "May a foundation's top card return to a column?",
    values: ['on', 'off'],
    appliesTo: () => true,
    valueIn: (rules) => (rules.worryBack ? 'on' : 'off'),
    set: (rules, value) => ({ ...rules, worryBack: value === 'on' }),
  },
  {
    name: 'draw',
    question: 'May the player draw at any time, or only when no useful move is left?',
    values: DRAWS,
    appliesTo: allowsLastResort,
    valueIn: (rules) => rules.draw,
    set: (rules, value) => ({ ...rules, draw: value as Rules['draw'] }),
  },
  {
    name: 'draw-count',
    question: 'How many cards does a draw turn?',
    values: ['1', '3'],
    appliesTo: (rules) => rules.stock && rules.draw === 'any-time',
    valueIn: (rules) => String(rules.drawCount),
    set: (rules, value) => ({ ...rules, drawCount: Number(value) as Rules['drawCount'] }),
  },
  {
    name: 'redeals',
    question: 'How often may the waste be turned over to make a new stock?',
    values: ['unlimited', '0', '1', '2'],
    appliesTo: (rules) => rules.stock && rules.draw === 'any-time',
    valueIn: (rules) => String(rules.redeals),
    set: (rules, value) => ({ ...rules, redeals: (value === 'unlimited' ? value : Number(value)) as Rules['redeals'] }),
  },
  {
    name: 'cells',
    question: 'How many cells are there?',
    values: [...'012345678'],
    appliesTo: (rules) => rules.filledCells === 0 && rules.draw === 'any-time',
    valueIn: (rules) => String(rules.cells),
    set: (rules, value) => ({ ...rules, cells: Number(value) }),
  },
];

/** The house rules that a game offers. */
export function houseRulesOf(rules: Rules): HouseRule[] {
  const offered = HOUSE_RULES_OF.get(rules.name) ?? ['worry-back', 'draw'];
  return offered.flatMap((name) => HOUSE_RULES.filter((rule) => rule.name === name && rule.appliesTo(rules)));
}

function parseSetting(rules: Rules, setting: string): [rule: HouseRule, value: string] {
  const [name, ...values] = setting.split('=');
  const offered = houseRulesOf(rules);
  // A game of one's own has `draw` even if it shares its name with a built-in game that does not offer it.
  const accepted = HOUSE_RULES.filter(
    (known) => offered.includes(known) || (known.name === 'draw' && known.appliesTo(rules)),
  );
  const rule = accepted.find((known) => spelling(known.name) === spelling(name));
  if (!rule) {
    const names = new Intl.ListFormat('en-GB').format(offered.map((known) => known.name));
    throw new PatienceError('bad-rules', `${rules.title} has no house rule ${quote(name)}; it has ${names}`);
  }
  const value = rule.values.find((known) => spelling(known) === spelling(values.join('=')));
  if (value) return [rule, value];
  const choices = rule.values.map((known) => `${rule.name}=${known}`).join(' or ');
  throw new PatienceError('bad-rules', `${quote(setting)} must be ${choices}`);
}

/**
 * Applies settings such as `worry-back=off draw=last-resort`, separated by spaces, commas or semicolons.
 * @throws PatienceError for a rule or value that the game does not have, and for a rule that is given two values.
 */
export function withHouseRules(rules: Rules, settings: string): Rules {
  const tidy = settings.replace(/\s+/g, ' ').replace(/ ?= ?/g, '=');
  const given = new Map<HouseRule, string>();
  return (tidy.match(/[^ ,;]+/g) ?? []).reduce((current, setting) => {
    const [rule, value] = parseSetting(current, setting);
    const earlier = given.get(rule) ?? value;
    if (earlier !== value) {
      throw new PatienceError('bad-rules', `${rule.name} is given as both ${earlier} and ${value}; choose one`);
    }
    given.set(rule, value);
    return rule.set(current, value);
  }, rules);
}

/** The settings that turn `base` into `rules`: the inverse of `withHouseRules`. */
export function formatHouseRules(rules: Rules, base: Rules): string {
  return houseRulesOf(rules)
    .filter((rule) => rule.valueIn(rules) !== rule.valueIn(base))
    .map((rule) => `${rule.name}=${rule.valueIn(rules)}`)
    .join(' ');
}
