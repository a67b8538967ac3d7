import { rankOf, type Action, type FamilyPosition } from '@patience/rules';
import { KING, PLACES, type Cards } from './cards.js';

/** A place of the pyramid, and the card that leaves with it. */
export type Removal = readonly [place: number, partner: number];

/** Stands for any king of the talon. */
const TALON_KING: number = -1;

/**
 * Spells out the draws and the talon's own pairs that the model leaves unsaid. Each of `pairs` leaves as soon as it
 * can. So do kings and cards that the win has no use for, as that takes no more moves than drawing past them.
 */
export function expandToActions(
  { ranks, piles, covers }: Cards,
  start: FamilyPosition,
  removals: readonly Removal[],
  pairs: readonly (readonly [number, number])[],
): Action[] {
  let numbered = PLACES;
  const talon = [...start.piles.waste, ...start.piles.stock.toReversed()].map((card) =>
    rankOf(card) === KING ? TALON_KING : numbered++,
  );
  let drawn = start.piles.waste.length;
  const filled = new Set(piles.map((_, place) => place).filter((place) => ranks[place] > 0));
  const partnerOf = new Map(pairs);
  const needed = new Set([...removals, ...pairs].flat());
  const actions: Action[] = [];

  const takeKings = (): void => {
    const set = (): number => [...filled].reduce((bits, place) => bits | (1 << place), 0);
    for (let place = PLACES - 1; place >= 0; place--) {
      if (ranks[place] !== KING || covers[place] & set() || !filled.delete(place)) continue;
      actions.push({ type: 'move', from: piles[place], to: 'f', count: 1 });
    }
  };
  /** Takes the top card of the waste or of the stock, and names its pile. */
  const take = (at: number): string => {
    talon.splice(at, 1);
    return at < drawn ? (drawn--, 'waste') : 'stock';
  };
  /** Makes one move towards a card of the talon. */
  const approach = (): Action => {
    const [waste, stock] = [talon[drawn - 1], talon[drawn]];
    const isSpare = !needed.has(waste) && !needed.has(stock) && ranks[waste] + ranks[stock] === KING;
    if (stock === TALON_KING) return { type: 'move', from: take(drawn), to: 'f', count: 1 };
    if (waste === TALON_KING) return { type: 'move', from: take(drawn - 1), to: 'f', count: 1 };
    if (isSpare || (needed.has(stock) && partnerOf.get(waste) === stock))
      return { type: 'pair', from: take(drawn), to: take(drawn - 1) };
    drawn = drawn < talon.length ? drawn + 1 : 0;
    return { type: drawn > 0 ? 'draw' : 'redeal' };
  };

  takeKings();
  for (const [place, partner] of removals) {
    while (partner >= PLACES && talon[drawn] !== partner && talon[drawn - 1] !== partner) actions.push(approach());
    actions.push({
      type: 'pair',
      from: piles[place],
      to: partner < PLACES ? piles[partner] : take(talon.indexOf(partner)),
    });
    filled.delete(place);
    filled.delete(partner);
    takeKings();
  }
  return actions;
}
