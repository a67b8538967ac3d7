import type { HouseRule } from '../../family/family.js';
import { HOUSE_RULES_OF } from './games.js';
import { DRAWS, allowsLastResort, type Rules } from './rules.js';

interface BuilderHouseRule extends HouseRule {
  appliesTo(rules: Rules): boolean;
}

const HOUSE_RULES: readonly BuilderHouseRule[] = [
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
    variants: ['draw 1', 'draw 3'],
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

function applying(rules: Rules, names: readonly string[]): HouseRule[] {
  return names.flatMap((name) => HOUSE_RULES.filter((rule) => rule.name === name && rule.appliesTo(rules)));
}

export function houseRules(rules: Rules): HouseRule[] {
  return applying(rules, HOUSE_RULES_OF.get(rules.name) ?? ['worry-back', 'draw']);
}

/** A game of one's own has `draw` even if it shares its name with a built-in game that does not offer it. */
export function unlistedHouseRules(rules: Rules): HouseRule[] {
  return applying(rules, ['draw']);
}
