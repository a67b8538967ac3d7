import type { HouseRule } from '../../family/family.js';
import { freecell, klondike } from './games.js';
import { DRAWS, allowsLastResort, type Rules } from './rules.js';

export const REDEALS_QUESTION: string = 'How often may the waste be turned over to make a new stock?';

/** The house rule that sets a field. A flag is written `on` or `off`. */
function ruleFor(field: keyof Rules, name: string, values: readonly string[], question: string): HouseRule {
  const isFlag = values[0] === 'on';
  const valueOf = (text: string): unknown => (isFlag ? text === 'on' : /^\d/.test(text) ? Number(text) : text);
  const valueIn = (rules: Rules): string => (isFlag ? (rules[field] ? 'on' : 'off') : String(rules[field]));
  return { name, question, values, valueIn, set: (rules, text) => ({ ...rules, [field]: valueOf(text) }) };
}

const worryBack = ruleFor('worryBack', 'worry-back', ['on', 'off'], "May a foundation's top card return to a column?");
const draw = ruleFor('draw', 'draw', DRAWS, 'May the player draw at any time, or only when no useful move is left?');
const drawCount = ruleFor('drawCount', 'draw-count', ['1', '3'], 'How many cards does a draw turn?');
const redeals = ruleFor('redeals', 'redeals', ['unlimited', '0', '1', '2'], REDEALS_QUESTION);
const cells = ruleFor('cells', 'cells', [...'012345678'], 'How many cells are there?');
const klondikeRules: readonly HouseRule[] = [{ ...drawCount, variants: ['draw 1', 'draw 3'] }, redeals];

/** A game of one's own has `draw` even if it shares its name with a built-in game that does not offer it. */
export function unlistedHouseRules(rules: Rules): HouseRule[] {
  return allowsLastResort(rules) ? [draw] : [];
}

/** The house rules that a game offers. Any other change makes it a custom game. */
export function houseRules(rules: Rules): HouseRule[] {
  const drawsFreely = rules.draw === 'any-time';
  if (rules.name === klondike.name) return [...(drawsFreely && rules.stock ? klondikeRules : []), worryBack];
  if (rules.name === freecell.name) return [...(drawsFreely && rules.filledCells === 0 ? [cells] : []), worryBack];
  return [worryBack, ...unlistedHouseRules(rules)];
}
