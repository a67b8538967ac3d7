import type { BoardProperties } from './api.js';

/** The properties as the page gave them. A deal stays text until it is checked, so that a fault can quote it. */
export type Given = Omit<BoardProperties, 'deal'> & { deal?: string };
export type PropertyName = keyof Given;

const text = (value: unknown): string | undefined => String(value ?? '') || undefined;
const number = (value: unknown): number | undefined => (text(value) ? Math.trunc(Number(value)) || 0 : undefined);
/** Vue clears a number by setting it to 0, which is no deal's number. */
const dealNumber = (value: unknown): string | undefined => (value === 0 ? undefined : text(value));
/** Preact clears a property by setting it to "", and templates write an unset attribute as "false". */
const flag = (value: unknown): boolean => Boolean(value) && value !== 'false';

/** How each property is read from whatever an attribute, a script or a framework gives. */
export const READERS: { readonly [Name in PropertyName]-?: (value: unknown) => Given[Name] } = {
  game: (value) => (value && typeof value === 'object' ? (value as Given['game']) : text(value)),
  deal: dealNumber,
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

/** The property that each attribute sets. A server that renders `fourColour` writes what HTML reads as `fourcolour`. */
export const ATTRIBUTES: Readonly<Record<string, PropertyName>> = Object.fromEntries(
  PROPERTY_NAMES.flatMap((name) => [attributeOf(name), name.toLowerCase()].map((attribute) => [attribute, name])),
);

/** A flag's attribute is on even when it is empty. */
export function valueOfAttribute(name: PropertyName, value: string | null): unknown {
  return READERS[name] === flag && value === '' ? true : value;
}
