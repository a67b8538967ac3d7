import type { Game } from '@patience/engine';
import { gameTitle } from '@patience/rules';

export function titleOf({ rules, start }: Game): string {
  return `${gameTitle(rules)}${start.deal ? `, deal ${start.deal}` : ''}`;
}
