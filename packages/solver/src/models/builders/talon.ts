import { STOCK, WASTE, type Board, type CardCode } from '@patience/rules/kernel';

/** The talon: the waste from its bottom card up, then the stock in drawing order. */
export function talonOf({ cards, height }: Board): CardCode[] {
  const talon: CardCode[] = [];
  for (let index = 0; index < height[WASTE]; index++) talon.push(cards[(WASTE << 6) | index]);
  for (let index = height[STOCK] - 1; index >= 0; index--) talon.push(cards[(STOCK << 6) | index]);
  return talon;
}
