import type { Status } from '@patience/engine';
import { hidesCards, type Rules } from '@patience/rules';

export const RESULTS: Readonly<Record<Status, string>> = {
  playing: 'Unfinished',
  won: 'Won',
  lost: 'Lost',
  resigned: 'Resigned',
};

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Makes a sentence of a refusal or a reason, which come as clauses. */
export function sentence(clause: string): string {
  return `${capitalise(clause)}${/[.?!]$/.test(clause) ? '' : '.'}`;
}

/** "1 move", "2 moves". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The solver sees what a player cannot, so whatever quotes it says so. */
export function canBeWon(rules: Rules): string {
  return hidesCards(rules) ? 'can be won with every card known' : 'can be won';
}

/** "0:07", "12:30", "1:02:03". */
export function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (count: number): string => String(count % 60).padStart(2, '0');
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`}:${padded(seconds)}`;
}

export function dealName({ deal, daily }: { readonly deal?: number; readonly daily?: string }): string {
  return deal ? `${daily ? 'Daily deal' : 'Deal'} ${deal}` : 'Own deal';
}

/** "Somerset · Deal 2". */
export function gameName(game: { readonly title: string; readonly deal?: number; readonly daily?: string }): string {
  return `${game.title} · ${dealName(game)}`;
}

/** "2 Jan 2027". Starting up `Intl` would take a phone longer than reading the whole history does. */
export function dayName(time: number): string {
  const [, month, day, year] = new Date(time).toDateString().split(' ');
  return `${Number(day)} ${month} ${year}`;
}
