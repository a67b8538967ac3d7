import type { Status } from '@patience/engine';
import { cardsOf, describeMoveIn, type AnyRules, type Move } from '@patience/rules';
import { capitalise, localDate, nameDate } from '@patience/session';

export { canBeWon, capitalise, counted, sentence } from '@patience/session';

export const RESULTS: Readonly<Record<Status, string>> = {
  playing: 'Unfinished',
  won: 'Won',
  lost: 'Lost',
  resigned: 'Resigned',
};

/** "0:07", "12:30", "1:02:03". */
export function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (count: number): string => String(count % 60).padStart(2, '0');
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`}:${padded(seconds)}`;
}

export function dealName({ deal, daily }: { readonly deal?: number; readonly daily?: string }): string {
  if (daily) return `Daily ${nameDate(daily)}`;
  return deal ? `Deal ${deal}` : 'Own deal';
}

export function describeStake(game: Parameters<typeof dealName>[0]): string {
  return `${dealName(game)} is unfinished. If you deal again, it counts as a loss.`;
}

/** "Somerset · Deal 2". */
export function gameName(game: { readonly title: string; readonly deal?: number; readonly daily?: string }): string {
  return `${game.title} · ${dealName(game)}`;
}

/** "2 Jan 2027". */
export function dayName(time: number): string {
  return nameDate(localDate(time));
}

/** A move as the subject of a sentence: "7♥ to column 3", "Dealing a row". */
export function moveAsSubject(rules: AnyRules, move: Move): string {
  const words = describeMoveIn(rules, move);
  return cardsOf(move).length > 0 ? words : capitalise(words.replace(/^\w+/, '$&ing'));
}

/** A score, with a true minus sign. */
export function signed(score: number): string {
  return String(score).replace('-', '−');
}

/** A house rule's name, or a text that holds some, in a player's words. */
export function inPlainWords(names: string): string {
  return names.replace('draw-count', 'cards per draw');
}

/** "draw=last-resort" as "draw: last resort". */
export function describeHouseRules(houseRules: string): string {
  return inPlainWords(houseRules.replaceAll(' ', ', ')).replace(
    /=([\w-]+)/g,
    (_, value: string) => `: ${value.replace('-', ' ')}`,
  );
}
