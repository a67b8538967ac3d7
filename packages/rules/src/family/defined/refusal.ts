// What a typed move means in a family's game, and why it may not be made.
import { cardLabel } from '../../cards/card.js';
import { PatienceError } from '../../error.js';
import type { Action, FamilyPosition, FamilyRules } from '../definition.js';
import type { Refusal } from '../family.js';
import { partsOf, type Move, type MoveInput, type NamedCard, type WrittenMove } from '../notation.js';
import { cardsNamed, pileInWords, writtenId, type PileView, type PlacedCard } from '../piles.js';
import { viewOf } from '../view.js';
import { afterAction, movesIn, writeAction } from './actions.js';
import { pilesSeen } from './layout.js';
import { positionFault } from './position.js';
import { brokenRules } from './guard.js';

function notFound({ card, from }: NamedCard, piles: readonly PileView[]): Refusal {
  const pile = piles.find((each) => writtenId(each) === from);
  return { code: 'hidden', message: `${cardLabel(card)} is not face up${pile ? ` in ${pileInWords(pile)}` : ''}` };
}

/** A card that has left the game is not what a player means, if one of its twins is still in play. */
function inPlay(rules: FamilyRules, twins: PlacedCard[]): PlacedCard[] {
  const { discards = [] } = rules.family.definition;
  const left = twins.filter(({ pile }) => pile.kind !== 'foundation' || !discards.includes(pile.id));
  return left.length > 0 ? left : twins;
}

function whyCovered(rules: FamilyRules, placed: PlacedCard, piles: readonly PileView[]): Refusal | undefined {
  const { card, pile, index } = placed;
  const { isRun } = rules.family.definition;
  const run = pile.cards.slice(index);
  if (run.length > 1 && pile.kind === 'column' && isRun) {
    const message = `the cards from ${cardLabel(card)} to ${cardLabel(run[run.length - 1])} do not form a run`;
    return isRun(rules, run) ? undefined : { code: 'not-a-run', message };
  }
  const above = piles.filter(({ id }) => pile.coveredBy?.includes(id));
  const covers = [...run.slice(1).slice(-1), ...above.flatMap(({ cards }) => cards)].map(cardLabel);
  if (above.some(({ faceDown }) => faceDown > 0)) covers.push('a face-down card');
  return covers.length > 0
    ? { code: 'covered', message: `${cardLabel(card)} is under ${covers.join(' and ')}` }
    : undefined;
}

/** The piles that a move may mean for its card. A bare `f` or `c` stands for any foundation or cell. */
function targetsOf(rules: FamilyRules, parts: WrittenMove, piles: readonly PileView[]): PileView[] | Refusal {
  if ('target' in parts) {
    const named = piles.filter(({ target }) => target === parts.target || target?.replace(/\d/g, '') === parts.target);
    const kind = { f: 'foundation ', c: 'cell ', w: 'waste ' }[parts.target[0]] ?? 'column ';
    const message = `${rules.title} has no ${kind}${parts.target.replace(/\D/, '')}`.trim();
    return named.length > 0 ? named : { code: 'no-such-column', message };
  }
  const others = inPlay(rules, cardsNamed(parts.other, piles));
  if (others.length === 0) return notFound(parts.other, piles);
  const onTop = others.filter(({ pile, index }) => index === pile.cards.length - 1 && (pile.pairs ?? pile.target));
  if (onTop.length > 0) return onTop.map(({ pile }) => pile);
  const message = `no card can go on ${cardLabel(parts.other.card)} where it lies`;
  return whyCovered(rules, others[0], piles) ?? { code: 'no-such-target', message };
}

/** One thing that a typed move may mean: an action, or what stops it before the family is asked. */
type Reading = Action | Refusal;

function readingOf(rules: FamilyRules, placed: PlacedCard, to: PileView, isPair: boolean, piles: PileView[]): Reading {
  const { card, pile: from, index } = placed;
  const count = from.cards.length - index;
  const covered = whyCovered(rules, placed, piles);
  if (covered) return covered;
  const message = `${cardLabel(card)} ${isPair ? 'cannot pair with itself' : `is already in ${pileInWords(to)}`}`;
  if (from === to) return { code: 'already-there', message };
  if (!isPair) return { type: 'move', from: from.id, to: to.id, count };
  if (count > 1) return { code: 'covered', message: `${cardLabel(card)} is not on top` };
  const partner = { card: to.cards[to.cards.length - 1], pile: to, index: to.cards.length - 1 };
  return whyCovered(rules, partner, piles) ?? { type: 'pair', from: from.id, to: to.id };
}

/** The actions that a typed move may mean or, if something stops each, what stops the first. */
function actionsMeant(rules: FamilyRules, position: FamilyPosition, input: MoveInput): Action[] | Refusal {
  const parts = partsOf(input);
  if (!parts) return [{ type: input as 'draw' | 'redeal' }];
  const { pairs = false } = rules.family.definition;
  if (input.includes('+') && !pairs) return { code: 'malformed', message: `${rules.title} has no moves of two cards` };
  // Refusals are worked out from the piles as a player sees them, so none can give away a hidden card.
  const piles = pilesSeen(rules, viewOf(position));
  const sources = inPlay(rules, cardsNamed(parts, piles));
  if (sources.length === 0) return notFound(parts, piles);
  const targets = targetsOf(rules, parts, piles);
  if ('code' in targets) return targets;
  const isPair = pairs && 'other' in parts;
  const readings = sources.flatMap((placed) => targets.map((to) => readingOf(rules, placed, to, isPair, piles)));
  const actions = readings.filter((reading) => 'type' in reading);
  return actions.length > 0 ? actions : (readings[0] as Refusal);
}

export function resolveMove(rules: FamilyRules, position: FamilyPosition, input: MoveInput): Move | Refusal {
  const legal = movesIn(rules, position);
  if (legal.has(input as Move)) return input as Move;
  const actions = actionsMeant(rules, position, input);
  if ('code' in actions) return actions;
  const open = actions.map((action) => writeAction(rules, position, action));
  const choices = open.filter((move) => legal.has(move));
  // Any foundation or cell that takes the card will do, so only a choice of cards or of columns is ambiguous.
  if (new Set(choices.map((move) => move.replace(/(-[fc])\d+$/, '$1'))).size > 1) {
    return { code: 'ambiguous', message: `${input} could be ${choices.join(' or ')}` };
  }
  return choices.at(0) ?? open[0];
}

/** Plays a legal move on a copy first, so that a family which fails in it cannot spoil the game so far. */
function whyBroken(rules: FamilyRules, position: FamilyPosition, action: Action): Refusal | undefined {
  try {
    const after = afterAction(rules, position, action);
    const fault = positionFault(rules, after);
    if (fault) throw brokenRules(rules, `after this move, ${fault}`);
    movesIn(rules, after);
    return undefined;
  } catch (error) {
    if (error instanceof PatienceError) return { code: 'broken-rules', message: error.message };
    throw error;
  }
}

function whyUnlisted(rules: FamilyRules, position: FamilyPosition, action: Action): Refusal {
  const { definition } = rules.family;
  const code = action.type === 'draw' ? 'stock-empty' : action.type === 'redeal' ? 'no-redeal' : 'does-not-build';
  if (code !== 'does-not-build' && !position.piles.stock) {
    return { code: 'no-stock', message: `${rules.title} has no stock to draw from` };
  }
  const reason = definition.whyNot?.(rules, position, action);
  if (reason) return { code, message: String(reason) };
  if (action.type === 'redeal') {
    const isEarly = position.piles.stock.length > 0 && definition.redealsLeft?.(rules, position.counters);
    return { code, message: `the waste cannot be turned over ${isEarly ? 'until the stock is empty' : 'now'}` };
  }
  if (action.type === 'draw' && position.piles.stock.length === 0) return { code, message: 'the stock is empty' };
  const move = writeAction(rules, position, action);
  return { code, message: `the rules do not allow this: ${rules.family.describeMove(rules, move)}` };
}

export function checkMove(rules: FamilyRules, position: FamilyPosition, move: Move): Refusal | undefined {
  const action = movesIn(rules, position).get(move);
  if (action) return whyBroken(rules, position, action);
  if (rules.family.definition.isWon(rules, position)) return { code: 'won', message: 'the game is already won' };
  const meant = resolveMove(rules, position, move);
  if (typeof meant !== 'string') return meant;
  if (movesIn(rules, position).has(meant)) return { code: 'malformed', message: `${move} is written ${meant}` };
  const [unlisted] = actionsMeant(rules, position, meant) as Action[];
  return whyUnlisted(rules, position, unlisted);
}
