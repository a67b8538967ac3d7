import { cardLabel, type Card } from '../../cards/card.js';
import { PatienceError, quote } from '../../error.js';
import { builders } from '../../families/builders/family.js';
import { NAME_PATTERN, TITLE_PATTERN } from '../../names.js';
import type { FamilyDefinition, FamilyDraft, FamilyRules, ForcedAction, HouseRuleDefinition } from '../definition.js';
import type { Action, FamilyPosition } from '../definition.js';
import type { HouseRule, Scoring } from '../family.js';
import { partsOf, type Move, type NamedCard } from '../notation.js';
import { pileInWords, writtenId } from '../piles.js';
import { forcedCard, makeAction, movesIn } from './actions.js';
import { bestMoves } from './best-moves.js';
import { brokenRules, checkFields, guarded } from './guard.js';
import { tableOf } from './layout.js';
import { startingPosition } from './position.js';
import { checkMove, resolveMove } from './refusal.js';

function describeMove(rules: FamilyRules, move: Move): string {
  const parts = partsOf(move);
  if (!parts) return move === 'draw' ? (rules.family.definition.drawName ?? 'draw a card') : 'turn the waste over';
  const inWords = (written: string): string => {
    const pile = tableOf(rules).piles.find((each) => writtenId(each) === written);
    return pile ? pileInWords(pile) : `pile ${written}`;
  };
  const named = ({ card, from }: NamedCard): string => `${cardLabel(card)}${from ? ` from ${inWords(from)}` : ''}`;
  return `${named(parts)} ${'other' in parts ? `with ${named(parts.other)}` : `to ${inWords(parts.target)}`}`;
}

function blockedCards(rules: FamilyRules, cards: readonly Card[]): number {
  const { isRun } = rules.family.definition;
  const first = cards.findIndex((_, index) => index === cards.length - 1 || isRun?.(rules, cards.slice(index)));
  return isRun ? Math.max(first, 0) : 0;
}

const STANDARD_SCORING: Scoring<FamilyRules, FamilyPosition> = {
  name: 'standard',
  title: 'Standard',
  score: (rules, position, moves) => rules.family.definition.score?.(rules, position, moves) ?? 0,
};

function houseRuleOf(definition: FamilyDefinition, rule: HouseRuleDefinition): HouseRule<FamilyRules> {
  const { name, values } = Object(rule) as HouseRuleDefinition;
  const isName = (text: unknown): boolean => typeof text === 'string' && NAME_PATTERN.test(text);
  if (!isName(name) || !Array.isArray(values) || values.length === 0 || !values.every(isName)) {
    throw brokenRules(definition, 'a house rule has a name and values, all text in small letters, digits and hyphens');
  }
  checkFields(definition, 'a house rule', rule, ['name', 'question', 'values', 'variants']);
  return {
    ...rule,
    valueIn: ({ houseRules }) => houseRules[name],
    set: (rules, value) => ({ ...rules, houseRules: { ...rules.houseRules, [name]: value } }),
  };
}

function checkNames(definition: FamilyDefinition): void {
  const { name, title } = Object(definition) as Partial<FamilyDefinition>;
  const refuse = (reason: string): never => {
    throw new PatienceError('bad-rules', reason);
  };
  if (typeof name !== 'string' || !NAME_PATTERN.test(name)) {
    refuse('a game in code is an object with a name of lower-case letters, digits and hyphens, such as "aces-up"');
  }
  if (typeof title !== 'string' || !TITLE_PATTERN.test(title)) refuse('a game needs a title of 1 to 60 characters');
  if (builders.games.some((game) => game.name === name)) refuse(`the name ${quote(name as string)} is taken`);
}

function gameOf(written: FamilyDefinition): FamilyRules {
  checkNames(written);
  const definition = guarded(written);
  const houseRules = [definition.houseRules ?? []].flat().map((rule) => houseRuleOf(definition, rule));
  const games: FamilyRules[] = [];
  const family: FamilyRules['family'] = {
    definition,
    games,
    houseRules: () => [...houseRules],
    howToPlay: (rules) => [definition.howToPlay(rules)].flat().map(String),
    piles: (rules) => tableOf(rules).piles,
    layOut: startingPosition,
    dealPosition: startingPosition,
    legalMoves: (rules, position) => [...movesIn(rules, position).keys()],
    resolveMove,
    checkMove,
    nextForced(rules, position) {
      const step = definition.forced?.(rules, position);
      if (!step) return undefined;
      return { type: step.type === 'turn-up' ? 'turn-up' : 'forced', card: forcedCard(rules, position, step) };
    },
    play(rules, draft, step, before) {
      const action = typeof step === 'string' ? movesIn(rules, before).get(step) : definition.forced?.(rules, before);
      makeAction(rules, draft as FamilyDraft, action as Action | ForcedAction);
    },
    outcomeOf(rules, position) {
      if (definition.forced?.(rules, position)) return 'playing';
      return definition.isWon(rules, position) ? 'won' : movesIn(rules, position).size > 0 ? 'playing' : 'lost';
    },
    describeMove,
    bestMoves,
    redealsLeft: (rules, { counters }) => definition.redealsLeft?.(rules, counters),
    scorings: () => (definition.score ? [STANDARD_SCORING] : []),
    blockedCards,
  };
  const usual = Object.fromEntries(houseRules.map(({ name, values }) => [name, values[0]]));
  games.push({ name: definition.name, title: definition.title, houseRules: usual, family });
  return games[0];
}

const defined: WeakMap<FamilyDefinition, FamilyRules> = new WeakMap();

/**
 * Makes a game of a family's definition, under its usual house rules. It goes wherever a built-in game does. Given the
 * same definition again, or the game itself, it returns the same game.
 * @throws PatienceError for a definition that has an unknown field, or lacks one that is needed.
 */
export function defineFamily(definition: FamilyDefinition | FamilyRules): FamilyRules {
  if ('family' in Object(definition)) return definition as FamilyRules;
  const written = definition as FamilyDefinition;
  const game = defined.get(written) ?? gameOf(written);
  defined.set(written, game);
  return game;
}
