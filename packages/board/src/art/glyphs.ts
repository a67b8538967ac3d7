import type { Suit } from '@patience/rules';

/** Filled outlines, 100 units tall and centred on the origin. Fonts turn suits into emoji. */
export const SUIT_SHAPES: Readonly<Record<Suit, string>> = {
  C: 'M-16-11A23 23 0 1 1 16-11L9-1A23 23 0 1 1 4 18Q5 39 17 50H-17Q-5 39-4 18A23 23 0 1 1-9-1Z',
  D: 'M0-51Q18-23 42 0Q18 23 0 51Q-18 23-42 0Q-18-23 0-51Z',
  H: 'M0 49C-10 32-48 8-48-20C-48-38-36-47-24-47S-3-39 0-27C3-39 12-47 24-47S48-38 48-20C48 8 10 32 0 49Z',
  S: 'M0-51C-10-32-45-13-45 12C-45 26-35 33-25 33Q-11 33-4 22Q-5 40-17 50H17Q5 40 4 22Q11 33 25 33C35 33 45 26 45 12C45-13 10-32 0-51Z',
};

/** One rank as a pen stroke, 100 units tall once the pen's width is added. */
interface Numeral {
  readonly stroke: string;
  readonly width: number;
}

/** Ace to king. Drawn, so that the strip of a narrow card fits on every system. */
export const NUMERALS: readonly Numeral[] = [
  { stroke: 'M8 92 39 8 70 92M19 68H59', width: 78 },
  { stroke: 'M10 29C11 1 60 1 60 31C60 52 26 66 10 92H62', width: 70 },
  { stroke: 'M13 8H58L32 42C70 40 72 92 34 92Q15 92 9 77', width: 70 },
  { stroke: 'M52 92V8L8 69H66', width: 74 },
  { stroke: 'M57 8H18L13 47C34 32 61 41 61 66C61 97 19 99 9 78', width: 70 },
  { stroke: 'M46 8Q24 26 12 54A26 26 0 1 0 59 78A26 26 0 0 0 12 54', width: 70 },
  { stroke: 'M8 8H62Q36 44 27 92', width: 70 },
  { stroke: 'M35 47C5 47 5 8 35 8S65 47 35 47C0 47 0 92 35 92S70 47 35 47', width: 70 },
  { stroke: 'M24 92Q46 74 58 46A26 26 0 1 0 11 22A26 26 0 0 0 58 46', width: 70 },
  { stroke: 'M4 18 16 8V92M44 30C44 1 86 1 86 30V70C86 99 44 99 44 70Z', width: 94 },
  { stroke: 'M30 8H54V67C54 99 10 100 8 71', width: 64 },
  { stroke: 'M40 8C-3 8-3 90 40 90S83 8 40 8M46 68 73 96', width: 82 },
  { stroke: 'M10 8V92M61 8 11 60M31 43 65 92', width: 73 },
];
