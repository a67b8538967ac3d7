// The conformance check: seeded random games, in which a family is held to its side of the interface.
import { shuffle } from '../../cards/shuffle.js';
import { PatienceError } from '../../error.js';
import type { FamilyDefinition, FamilyPosition, FamilyRules } from '../definition.js';
import { formatHouseRules } from '../house-rules.js';
import { parseMove, type Move } from '../notation.js';
import { moveOnto } from '../piles.js';
import { unseenIn, viewOf } from '../view.js';
import { actionsIn, afterAction, draftOf, movesIn, settleDraft, writeAction } from './actions.js';
import { defineFamily } from './define-family.js';
import { pileNamed, pilesSeen } from './layout.js';
import { positionBehind, startingPosition } from './position.js';
import { checkMove, resolveMove } from './refusal.js';

export interface CheckOptions {
  /** How many deals to play under each house rule. The default is 10. */
  readonly deals?: number;
  /** The most moves to make in each. The default is 100. */
  readonly moves?: number;
}

/** Something that a family got wrong, and how to get there. */
export interface FamilyFault {
  readonly message: string;
  readonly houseRules: string;
  readonly deal: number;
  readonly moves: readonly Move[];
}

/** How many moves that are not listed are tried in each position. */
const UNLISTED: number = 12;

function expectThat(holds: boolean, fault: string): void {
  if (!holds) throw new PatienceError('bad-rules', fault);
}

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** A function that changes a frozen position throws, and so names itself. */
function frozen(position: FamilyPosition): FamilyPosition {
  [position, ...Object.values(position), ...Object.values(position.piles)].forEach(Object.freeze);
  return position;
}

/** Some of the moves that a player could try with the face-up cards. */
function attemptsIn(rules: FamilyRules, position: FamilyPosition, seed: number): Move[] {
  const piles = pilesSeen(rules, viewOf(position));
  const drags = piles.flatMap((from) =>
    from.cards.slice(-3).flatMap((card) => piles.flatMap((to) => moveOnto(card, to, from) ?? [])),
  );
  return ['draw', 'redeal', ...shuffle(drags, seed).slice(0, UNLISTED)];
}

function checkListedMoves(rules: FamilyRules, position: FamilyPosition): void {
  const { isRun, pairs } = rules.family.definition;
  const actions = actionsIn(rules, position);
  const moves = actions.map((action) => writeAction(rules, position, action));
  for (const [index, action] of actions.entries()) {
    const move = moves[index];
    expectThat(moves.indexOf(move) === index, `moves lists ${move} twice`);
    const input = parseMove(move.toLowerCase());
    expectThat(Boolean(input) && resolveMove(rules, position, input as Move) === move, `${move} does not read back`);
    expectThat(action.type !== 'pair' || pairs === true, `moves lists ${move}, so the family must set pairs to true`);
    if (action.type === 'move' && action.count > 1) {
      const isAllowed = isRun?.(rules, position.piles[action.from].slice(-action.count)) === true;
      expectThat(isAllowed, `${move} takes ${action.count} cards, so isRun must be true of them`);
    }
    const refusal = checkMove(rules, position, move);
    expectThat(!refusal, `${move} is listed, but ${refusal?.message}`);
    expectThat(!same(afterAction(rules, position, action), position), `play changes nothing for ${move}`);
  }
}

/** All that the family tells a player about a position. */
function toldOf(rules: FamilyRules, position: FamilyPosition, attempts: readonly Move[]): Record<string, unknown> {
  const { isWon, forced } = rules.family.definition;
  const legal = movesIn(rules, position);
  const unlisted = attempts.filter((move) => !legal.has(move));
  return {
    moves: [...legal.keys()],
    whyNot: unlisted.map((move) => checkMove(rules, position, move)),
    isWon: isWon(rules, position),
    forced: forced?.(rules, position),
  };
}

/** A search forgets the order of the cards under the top of a discard pile, so nothing may depend on it. */
function checkDiscards(rules: FamilyRules, position: FamilyPosition): void {
  for (const id of rules.family.definition.discards ?? []) {
    const cards = position.piles[pileNamed(rules, id).id];
    const reordered = [...cards.slice(0, -1).reverse(), ...cards.slice(-1)];
    const actions = actionsIn(rules, position);
    expectThat(
      same(actions, actionsIn(rules, { ...position, piles: { ...position.piles, [id]: reordered } })) &&
        actions.every((action) => afterAction(rules, position, action).piles[id].length >= cards.length),
      `discards names the pile "${id}", but the cards under its top still matter`,
    );
  }
}

function checkPosition(rules: FamilyRules, position: FamilyPosition, seed: number): void {
  checkListedMoves(rules, position);
  checkDiscards(rules, position);
  expectThat(same(startingPosition(rules, position), position), 'a position that play reached does not read back');
  const attempts = attemptsIn(rules, position, seed);
  const told = toldOf(rules, position, attempts);
  const reshuffled = frozen(positionBehind(viewOf(position), shuffle(unseenIn(position), seed)));
  for (const [name, answer] of Object.entries(toldOf(rules, reshuffled, attempts))) {
    expectThat(
      same(answer, told[name]),
      `${name} gives away a face-down card: its answer changed when they were reshuffled`,
    );
  }
}

/** Plays one deal at random, adding each move to `moves`. */
function playChecking(rules: FamilyRules, deal: number, limit: number, moves: Move[]): void {
  rules.family.howToPlay(rules);
  const start = startingPosition(rules, deal);
  expectThat(same(start, startingPosition(rules, deal)), 'deal lays out the same cards in two ways');
  let position = frozen(settleDraft(rules, draftOf(start)));
  for (let seed = deal * limit + 1; moves.length < limit; seed++) {
    checkPosition(rules, position, seed);
    // Neighbouring seeds start alike, so the choice is the last of a shuffle, with the seed spread out first.
    const choice = shuffle([...movesIn(rules, position)], 1 + ((seed * 48_271) % 2_147_483_646)).at(-1);
    if (!choice) return;
    const after = afterAction(rules, position, choice[1]);
    expectThat(same(after, afterAction(rules, position, choice[1])), `play makes ${choice[0]} in two ways`);
    moves.push(choice[0]);
    position = frozen(after);
  }
}

/**
 * Plays random games under each value of each house rule, and gives the first fault found under each. It checks that
 * cards are conserved, that listed moves are accepted, that moves and positions read back, and that
 * nothing which a player is told depends on a face-down card.
 * @throws PatienceError for a definition that `defineFamily` refuses.
 */
export function checkFamily(family: FamilyDefinition | FamilyRules, options: CheckOptions = {}): FamilyFault[] {
  const { deals = 10, moves: limit = 100 } = options;
  const [usual] = defineFamily(family).family.games;
  const others = usual.family
    .houseRules(usual)
    .flatMap((rule) => rule.values.slice(1).map((value) => rule.set(usual, value)));
  return [usual, ...others].flatMap((rules) => {
    for (let deal = 1; deal <= deals; deal++) {
      const moves: Move[] = [];
      try {
        playChecking(rules, deal, limit, moves);
      } catch (error) {
        if (!(error instanceof PatienceError)) throw error;
        return [{ message: error.message, houseRules: formatHouseRules(rules, usual), deal, moves }];
      }
    }
    return [];
  });
}
