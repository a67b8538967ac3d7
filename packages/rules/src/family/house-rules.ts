import { PatienceError, quote } from '../error.js';
import { spelling } from '../names.js';
import type { AnyRules, HouseRule } from './family.js';
import { familyOf } from './referee.js';

/** The house rules that a game offers. */
export function houseRulesOf<R extends AnyRules>(rules: R): HouseRule<R>[] {
  return familyOf(rules).houseRules(rules) as HouseRule<R>[];
}

function parseSetting<R extends AnyRules>(rules: R, setting: string): [rule: HouseRule<R>, value: string] {
  const [name, ...values] = setting.split('=');
  const offered = houseRulesOf(rules);
  const accepted = [...offered, ...((familyOf(rules).unlistedHouseRules?.(rules) ?? []) as HouseRule<R>[])];
  const rule = accepted.find((known) => spelling(known.name) === spelling(name));
  if (!rule) {
    const names = new Intl.ListFormat('en-GB').format(offered.map((known) => known.name));
    throw new PatienceError('bad-rules', `${rules.title} has no house rule ${quote(name)}; it has ${names || 'none'}`);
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
export function withHouseRules<R extends AnyRules>(rules: R, settings: string): R {
  const tidy = settings.replace(/\s+/g, ' ').replace(/ ?= ?/g, '=');
  const given = new Map<HouseRule<R>, string>();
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
export function formatHouseRules(rules: AnyRules, base: AnyRules): string {
  return houseRulesOf(rules)
    .filter((rule) => rule.valueIn(rules) !== rule.valueIn(base))
    .map((rule) => `${rule.name}=${rule.valueIn(rules)}`)
    .join(' ');
}
