import { PatienceError, quote } from './error.js';
import { DRAWS, type Rules } from './rules.js';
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
    appliesTo: (rules) => rules.stock,
    valueIn: (rules) => rules.draw,
    set: (rules, value) => ({ ...rules, draw: value as Rules['draw'] }),
  },
];

/** The house rules that mean something in a game. */
export function houseRulesOf(rules: Rules): HouseRule[] {
  return HOUSE_RULES.filter((rule) => rule.appliesTo(rules));
}

function applySetting(rules: Rules, setting: string): Rules {
  const [name, ...values] = setting.split('=');
  const offered = houseRulesOf(rules);
  const rule = offered.find((known) => spelling(known.name) === spelling(name));
  if (!rule) {
    const names = offered.map((known) => known.name).join(' and ');
    throw new PatienceError('bad-rules', `${rules.title} has no house rule ${quote(name)}; it has ${names}`);
  }
  const value = rule.values.find((known) => spelling(known) === spelling(values.join('=')));
  if (value) return rule.set(rules, value);
  const choices = rule.values.map((known) => `${rule.name}=${known}`).join(' or ');
  throw new PatienceError('bad-rules', `${quote(setting)} must be ${choices}`);
}

/**
 * Applies settings such as `worry-back=off draw=last-resort`, separated by spaces, commas or semicolons.
 * @throws PatienceError for a rule or value that the game does not have.
 */
export function withHouseRules(rules: Rules, settings: string): Rules {
  const tidy = settings.replace(/\s+/g, ' ').replace(/ ?= ?/g, '=');
  return (tidy.match(/[^ ,;]+/g) ?? []).reduce(applySetting, rules);
}

/** The settings that turn `base` into `rules`: the inverse of `withHouseRules`. */
export function formatHouseRules(rules: Rules, base: Rules): string {
  return houseRulesOf(rules)
    .filter((rule) => rule.valueIn(rules) !== rule.valueIn(base))
    .map((rule) => `${rule.name}=${rule.valueIn(rules)}`)
    .join(' ');
}
