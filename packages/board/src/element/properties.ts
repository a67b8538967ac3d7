import type { BoardProperties } from './api.js';

/** The properties as the page gave them. A deal stays text until it is checked, so that a fault can quote it. */
export type Given = Omit<BoardProperties, 'deal'> & { deal?: string };
export type PropertyName = keyof Given;

const text = (value: unknown): string | undefined => String(value ?? '') || undefined;
const number = (value: unknown): number | undefined => (text(value) ? Math.trunc(Number(value)) || 0 : undefined);
/** An attribute is on if it is there at all, except that templates write an unset one as "false". */
const flag = (value: unknown): boolean => value === '' || (Boolean(value) && value !== 'false');

/** How each property is read from whatever an attribute, a script or a framework gives. */
export const READERS: { readonly [Name in PropertyName]-?: (value: unknown) => Given[Name] } = {
  game: text,
  deal: text,
  rules: text,
  record: text,
  src: text,
  at: number,
  play: flag,
  hints: flag,
  winnable: flag,
  fourColour: flag,
};

export const PROPERTY_NAMES = Object.keys(READERS) as PropertyName[];

export function attributeOf(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
