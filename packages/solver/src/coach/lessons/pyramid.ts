// Pyramid's bad habits.
import { pilesOf, rankOf } from '@patience/rules';
import { named, say } from '../phrase.js';
import { cardIn, type Finding, type Scene } from './families.js';

const isTalon = (pile: string): boolean => pile === 'stock' || pile === 'waste';

export function recognise({ rules, position, played, better }: Scene): Finding | undefined {
  if (played.type !== 'pair') {
    if (played.type === 'move' || better.type !== 'pair') return undefined;
    const [one, other] = [better.from, better.to].map((pile) => named(cardIn(position, pile)));
    return {
      name: 'passed-a-pair',
      did: say`You went on through the stock while ${one} and ${other} made a pair`,
      instead: say`take them`,
      advice: 'Before each draw, check the stock and the waste against every free card',
    };
  }
  const piles = [played.from, played.to];
  const [one, other] = piles.map((pile) => cardIn(position, pile));
  // The card left without a partner is the one that the better move takes, or else the lowest in the pyramid.
  const places = pilesOf(rules).map(({ id }) => id);
  const unpaired = [...(better.type === 'pair' ? [better.from, better.to] : []), ...places.toReversed()]
    .filter((pile) => !isTalon(pile) && pile !== 'f' && !piles.includes(pile))
    .flatMap((pile) => position.piles[pile])
    .find((card) => rankOf(card) === rankOf(one) || rankOf(card) === rankOf(other));
  if (!unpaired) return undefined;
  const [spent, partner] = (rankOf(unpaired) === rankOf(one) ? [other, one] : [one, other]).map(named);
  const did = say`You spent ${spent} on ${partner}, while ${named(unpaired)} in the pyramid still needed a partner`;
  return piles.every(isTalon)
    ? { name: 'paired-the-stock', did, advice: 'Pair the stock with the waste only if the pyramid needs neither card' }
    : {
        name: 'spent-a-partner',
        did,
        advice: 'Before you take a pair, check that the other cards of those ranks can still be paired',
      };
}
