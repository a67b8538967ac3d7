import { GAMES, dealPosition, isBuilder, klondike, outcomeOf, spider, viewOf, withHouseRules } from '@patience/rules';
import type { AnyPosition, AnyRules, FamilyRules, Rules } from '@patience/rules';
import { Board } from '@patience/rules/kernel';
import { expect, it } from 'vitest';
import { dealt } from '../../../test/coaching.js';
import { falseClaim } from '../../../test/hint-claims.js';
import { finish } from '../../work.js';
import { explainFamilyPlan } from '../families/reason.js';
import { FamilyPlanner } from '../families/planner.js';
import { positionsAlong } from '../positions-along.js';
import { unseenCount } from '../unseen.js';
import { Planner } from './plan.js';
import { explainPlan, type Lesson } from './reason.js';

type Hinted = Generator<[AnyPosition, Lesson]>;

/** The hints along a game. To save time, each plan is a quick one, and is followed until it ends or shows a card. */
function* builderHints(rules: Rules, deal: number): Hinted {
  const board = new Board(rules, dealt(rules, deal));
  while (!board.won) {
    const plan = finish(new Planner(rules, [], 0.1).planning(viewOf(board.toPosition())));
    if (typeof plan === 'string') return;
    for (let at = 0, unseen = unseenCount(board); at < plan.length && unseenCount(board) === unseen; at++) {
      yield [board.toPosition(), explainPlan(board, plan.slice(at))];
      board.play(plan[at]);
    }
  }
}

function* familyHints(rules: FamilyRules, deal: number): Hinted {
  let [position] = positionsAlong(rules, dealPosition(rules, deal), []);
  while (outcomeOf(rules, position) === 'playing') {
    const plan = finish(new FamilyPlanner(rules, viewOf(position)).planning([viewOf(position)]));
    if (typeof plan === 'string') return;
    for (const [at, { move }] of plan.entries()) {
      yield [position, explainFamilyPlan(rules, plan.slice(at))];
      position = positionsAlong(rules, position, [move])[1];
    }
  }
}

/** What is wrong with the first `count` hints of a game, over as many deals as that takes. */
function faultsIn(rules: AnyRules, count: number): string[] {
  const faults: string[] = [];
  for (let deal = 1, checked = 0; ; deal++) {
    for (const [position, lesson] of isBuilder(rules) ? builderHints(rules, deal) : familyHints(rules, deal)) {
      const fault = lesson.reason.split(' ').length > 20 ? 'too long' : falseClaim(rules, position, lesson);
      if (fault) faults.push(`${rules.name} ${deal}: "${lesson.reason}" for ${lesson.plan.join(' ')}: ${fault}`);
      if (++checked === count) return faults;
    }
  }
}

const ALL: readonly AnyRules[] = [
  ...GAMES,
  withHouseRules(klondike, 'draw-count=3'),
  withHouseRules(spider, 'suits=2'),
];

it('in every game, a hint has at most 20 words, and all that it says is true of its plan @long', () => {
  expect(ALL.flatMap((rules) => faultsIn(rules, 15))).toEqual([]);
});

it('so it is in over 10,000 hints @long', () => {
  expect(ALL.flatMap((rules) => faultsIn(rules, Math.ceil(10_000 / ALL.length)))).toEqual([]);
});

it('the check finds a wrong card, a wrong place, a gain that never comes, and words that it does not know', () => {
  const lesson = { plan: ['AH-f'], cards: ['AH'] } as const;
  const check = (reason: string, changes?: object) =>
    falseClaim(klondike, dealt(klondike, 1), { ...lesson, reason, ...changes });
  expect(check('Send A♥ home, to turn up a card')).toBeUndefined();
  expect(check('Send A♥ home', { plan: ['draw'] })).toBe('send A♥ home');
  expect(check('Move A♥ to an empty column')).toBe('move A♥ to an empty column');
  expect(check('Send A♥ home, to empty a column')).toBe('to empty a column');
  expect(check('Send A♥ home, for luck')).toBe('for luck');
});
