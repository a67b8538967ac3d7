import type { Suit } from '@patience/rules';

type Paint = 'robe' | 'gold' | 'trim' | 'skin' | 'hair' | 'white' | 'line' | 'braid' | 'eye' | 'lip';

/** One shape of a portrait, which is 84 units wide about x = 0 and 88 tall. Later shapes lie on top. */
type Layer = readonly [paint: Paint, path: string];

const dots = (radius: number, ...centres: [number, number][]): string =>
  centres.map(([x, y]) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0Z`).join('');

const FACE: Layer = ['skin', 'M-12 26H13V39C13 49 7 54 1 54S-12 49-12 39Z'];
const EYES: Layer = ['eye', dots(1.35, [-3.6, 37], [7.6, 37])];

const KING: readonly Layer[] = [
  ['hair', 'M-13 24C-19 32-16 40-20 47C-23 55-14 58-10 53H11C15 58 24 55 21 47C17 40 20 32 14 24Z'],
  ['robe', 'M-39 88C-39 66-30 58-12 54H13C30 58 39 66 39 88Z'],
  ['trim', 'M-13 58H14L10 88H-9Z'],
  ['white', 'M-12 52-28 58Q-24 76-14 88H-6Q-13 72-12 52ZM13 52 28 58Q24 76 15 88H7Q14 72 13 52Z'],
  [
    'eye',
    'M-21 60l1.3 4h-2.6ZM-16 68l1.3 4h-2.6ZM-13 78l1.3 4h-2.6ZM21 60l1.3 4h-2.6ZM17 68l1.3 4h-2.6ZM14 78l1.3 4h-2.6Z',
  ],
  ['braid', 'M-10 70Q.5 82 11 70M-34 86Q-34 72-30 66M34 86Q34 72 30 66'],
  ['gold', 'M.5 73l4.5 6-4.5 6-4.5-6Z'],
  FACE,
  ['hair', 'M-12 39C-14 54-7 63 1 69C9 63 15 54 13 39Q11 46 2 45Q-9 47-12 39Z'],
  ['lip', 'M-2 49.5H6Q2 54-2 49.5Z'],
  ['hair', 'M2 45C-3 42-5 49-10 47C-7 52-1 51 2 47.5C5 51 10 52 12.5 47C8 49 7 42 2 45Z'],
  ['line', 'M-7.5 34Q-4 31.5-.5 33.5M4.5 33.5Q8 31.5 11 34M2.5 36 4 42H1M-4 56Q-3 60-1 62M6 56Q5 60 3 62'],
  EYES,
  ['robe', 'M-13 22C-15 6 16 6 14 22Z'],
  ['gold', `M-14 25-19 9-8 17 .5 6 9 17 20 9 15 25Z${dots(2, [-19, 8], [0.5, 5], [20, 8])}`],
  ['gold', 'M-15 23Q.5 20 16 23V29Q.5 26-15 29Z'],
  ['robe', dots(1.6, [-8.5, 25], [0.5, 24.5], [9.5, 25])],
];

const QUEEN: readonly Layer[] = [
  [
    'hair',
    'M0 18C-18 18-19 34-19 42C-19 50-26 54-25 62C-24 70-14 70-8 66H9C15 70 25 70 26 62C27 54 20 50 20 42C20 34 19 18 0 18Z',
  ],
  ['robe', 'M-36 88C-37 72-30 64-17 62H18C30 64 37 72 36 88Z'],
  ['trim', 'M-14 70H15L9 88H-8Z'],
  ['white', 'M-17 60-24 63Q-17 80 .5 81Q18 80 25 63L18 60Z'],
  ['skin', 'M-4 50V56Q-6 60-17 61Q-12 74 .5 75Q13 74 18 61Q7 60 5.5 56V50Z'],
  ['braid', 'M-7 60Q.5 71 8.5 60M-30 86Q-31 76-27 70M30 86Q31 76 28 70M-4 84H5'],
  ['robe', 'M.7 65l2.6 3.4-2.6 3.4-2.6-3.4Z'],
  ['skin', 'M-11 26H12.5V38C12.5 47 6 54 1 54S-11 47-11 38Z'],
  ['hair', 'M1 26Q-4 34-12.5 36C-17 16 18 16 14 36Q6 34 1 26Z'],
  [
    'line',
    'M-7.5 37Q-4 34.6-1 37M5 37Q8 34.6 11 37M2.5 39 3.5 43.5H1.2M-16 44C-16 52-22 56-21 62M17 44C17 52 23 56 22 62',
  ],
  ['eye', dots(1.3, [-3.6, 37.4], [7.6, 37.4])],
  ['lip', 'M-2 47.5Q0 45.8 1.7 46.8Q3.4 45.8 5.4 47.5Q1.7 52-2 47.5Z'],
  ['gold', 'M-12 24-17 12Q-11 18-8 9Q-4 16 .5 6Q5 16 9 9Q12 18 18 12L13 24Q.5 20-12 24Z'],
  ['white', dots(1.7, [-17, 11], [-8, 8], [0.5, 5], [9, 8], [18, 11], [-12, 45], [13.5, 45])],
  ['robe', 'M.5 14l2.4 3-2.4 3-2.4-3Z'],
];

const JACK: readonly Layer[] = [
  ['hair', 'M-13 24C-18 32-18 42-17 47C-16 54-8 53-6 50H8C10 53 17 54 18 47C19 42 19 32 14 24Z'],
  ['trim', 'M-37 88C-39 68-28 62-10 58H11C28 62 39 68 37 88Z'],
  ['robe', 'M-9 58-22 61Q-18 74-19 88H20Q19 74 23 61L10 58Z'],
  ['braid', 'M-31 85Q-32 74-29 69M-25 85Q-25 74-25 67M31 85Q32 74 30 69M25.5 85V67'],
  ['gold', `M-21 62-15 60 19 84V88H13Z${dots(1.5, [-9, 77], [-9, 83], [10, 69])}`],
  ['skin', 'M-4.5 50V60H6.5V50Z'],
  ['white', 'M-6 55 1 61-6 68-14 59ZM8 55 1 61 8 68 15 59Z'],
  FACE,
  ['hair', 'M-13 25H14V34Q9 32 7 29Q-3 33-13 33Z'],
  ['line', 'M-7 34.6Q-4 33-1 34.3M5 34.3Q8 33 10.5 34.6M2.5 37 4 43H1M-2.5 47Q2 50 6 46.6'],
  EYES,
  ['white', 'M-6 20C-8 6-22 2-31 9Q-26 9-24 11L-27 13Q-21 13-19 15L-21 17Q-13 17-10 23Z'],
  ['robe', 'M-15 26C-24 18-8 10 6 11C24 12 27 22 15 25Z'],
  ['gold', `M-15 24Q0 20 15.5 23V28Q0 25-15 29Z`],
  ['trim', dots(2.8, [-9, 23])],
];

/** What each suit's courts hold: a staff of trefoils, a sceptre, a rose and a sword. */
const EMBLEMS: Readonly<Record<Suit, readonly Layer[]>> = {
  C: [
    ['gold', 'M30 40h3V88h-3Z'],
    ['trim', dots(4, [31.5, 30], [27.5, 37], [35.5, 37])],
    ['gold', dots(2, [31.5, 34.7])],
  ],
  D: [
    ['gold', 'M30 42h3V88h-3ZM31.5 23 39 34 31.5 45 24 34ZM27.5 45h8v3h-8Z'],
    ['robe', 'M31.5 28.5 35 34 31.5 39.5 28 34Z'],
  ],
  H: [
    ['trim', 'M30.5 40h2V88h-2ZM32 56Q32 47 39 46Q40 54 32 56Z'],
    ['robe', dots(3.5, [31.5, 30.5], [35.8, 33.6], [27.2, 33.6], [34.2, 38.6], [28.8, 38.6])],
    ['gold', dots(2.4, [31.5, 35])],
  ],
  S: [
    ['white', 'M31.5 20 35 27V68H28V27Z'],
    ['line', 'M31.5 28V66'],
    ['gold', 'M29.5 70h4V88h-4ZM23 67H40V71H23Z'],
  ],
};

const HAND: Layer = ['skin', 'M29 74h5q3 0 3 4t-3 4h-5q-3 0-3-4t3-4Z'];

/** The portrait on a jack (11), queen (12) or king (13). */
export function portrait(rank: number, suit: Suit): readonly Layer[] {
  return [...[JACK, QUEEN, KING][rank - 11], ...EMBLEMS[suit], HAND];
}
