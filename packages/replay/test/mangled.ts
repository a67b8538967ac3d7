import fc from 'fast-check';

const PIECES = [
  ...'[]{}()<>"\\#-,.:/= \n\r\0\x1b09\ud800♥',
  'draw',
  'resign',
  'null',
  '1e999',
  '-1',
  '__proto__',
  'AS-f',
  '',
];

const anyEdits = fc.array(
  fc.record({
    at: fc.nat(),
    cut: fc.nat(6),
    piece: fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary', maxLength: 3 })),
  }),
  { minLength: 1, maxLength: 4 },
);

/** A text with a few of its characters cut out, or replaced by ones that mean something to a parser. */
export const mangled = (sample: string) =>
  anyEdits.map((edits) =>
    edits.reduce(
      (text, { at, cut, piece }) => text.slice(0, at % text.length) + piece + text.slice((at % text.length) + cut),
      sample,
    ),
  );
