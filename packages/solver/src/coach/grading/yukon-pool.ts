// The solver does not decide every deal of Yukon, so a search for the day's deal would change as it was tuned. The
// daily deals come from this pool instead. Nothing here may ever change.

const DEALS: number = 4000;

/** The deals up to `DEALS` that a short search did not win, each as its distance from the one before, in base 36. */
const LEFT_OUT: string = `
  7 1 c 6 g k 3 8 6 a g b 7 4 m 2 1 1 d d k 3 2 4 6 2 5 e e 3 6 3 3 f 6 16 1 9 4 8 1 b 8 3 2 8 g 4 4 9 2 7 2 2 i 3 2 2
  4 1 9 5 1 2 w 5 3 4 1 i q 8 k 3 3 4 1 6 7 7 4 2 a 3 5 j a 8 5 a f f 3 8 4 2 5 l 4 c d 9 10 5 9 a 13 e c e 8 1 h 2 4
  8 g l 10 3 5 d 1 4 7 2 5 3 c 2 1 5 4 1 2 8 9 4 2 7 n 3 4 4 c 4 2 k 4 b r 1 4 a b 5 4 6 6 2 1 1 4 7 9 e 6 2 8 9 g b 2
  d 2 3 3 f b i 2 c 8 4 d 2 k 5 2 4 1 5 m b d b 7 5 g 5 b 5 5 6 n 15 e 5 7 2 4 i r 9 5 6 d 1 6 6 e 1 3 3 a 1 9 c 6 i 5
  4 4 2 b 4 e 4 1 8 6 c s j 5 5 9 u q 1 o 8 4 3 2 2 3 7 2 b 4 7 3 e h 2 5 l c 11 2 3 8 9 3 14 o e 1 d a 8 y i a 8 2 2
  9 3 7 n 1 a 3 3 8 2 1 j 6 2 g 1 3 6 b 2 6 3 1 3 1 j 1 8 8 j k j c 5 2 7 a e 1 6 1 4 r 3 2 e 6 9 9 4 q m 7 7 3 8 f 2
  c 1 9 i 2 6 4 6 8 5 5 2 3 g 4 d 17 5 4 2 4 1 2 d d 1 1 4 2 2 8 e 4 5 j 7 b 2 c 3 7 x x 3 6 m 7 3 h l 6 a f 4 a 1 7 1
  3 4 a 7 9 5 o 7 6 e g 1 4 c 6 3 5 2 6 6 b 1 2 c 2 7 1 x i e 6 7 1 6 7 19 i 7 1 5 4 6 1 j 8 c a q e 4 4 d 3 b 4
`;

/** The pool's size, 3,541, is prime, so steps of this length visit each of its deals before any comes round again. */
const STEP: number = 2188;

/** The winnable deal for a day, counted from 1 January 1970. */
export function yukonDealOf(day: number): number {
  const pool = new Set(Array.from({ length: DEALS }, (_, index) => index + 1));
  let deal = 0;
  for (const gap of LEFT_OUT.trim().split(/\s+/)) pool.delete((deal += parseInt(gap, 36)));
  return [...pool].at((day * STEP) % pool.size) as number;
}
