import { GAMES, dealPosition, houseRulesOf, withHouseRules, gameNamed } from '@patience/rules';
import { GRADES, gradeDeal, solve } from '@patience/solver';
import { expect, test } from 'vitest';
import { takeDeal } from './shelf.js';
import starters from './starters.json';

test.each(Object.entries(starters))('the starter deals of %s are winnable, and have their grades', (key, byGrade) => {
  const [name, ...houseRules] = key.split(' ');
  const rules = withHouseRules(gameNamed(name), houseRules.join(' '));
  for (const grade of GRADES) {
    for (const deal of byGrade[grade]) {
      expect(solve(rules, dealPosition(rules, deal), { shorten: false }).verdict).toBe('winnable');
    }
    // Grading is slow, and a change to it shows in a few deals.
    const sample = byGrade[grade].slice(0, 2);
    expect(
      sample.map((deal) => gradeDeal(rules, deal)),
      '"pnpm starters" chooses them again',
    ).toEqual([grade, grade]);
  }
});

test('with nothing prepared, every house rule has a deal of every grade', () => {
  for (const usual of GAMES) {
    for (const rules of houseRulesOf(usual).flatMap((rule) => rule.values.map((value) => rule.set(usual, value)))) {
      expect(GRADES.map((grade) => takeDeal(rules, grade).grade)).toEqual(GRADES);
    }
  }
});
