import { klondike, somerset } from '@patience/rules';
import { expect, test } from 'vitest';
import { describeOutcome, headlineOf, proofOf } from './review-words.js';

const FINDINGS = { w: 'winnable', l: 'unwinnable', u: 'unknown', p: 'pending' } as const;

test.each([
  ['wpl', 'Looking for where the game turned…'],
  ['lll', 'This deal could not be won, even with every card known. No move is to blame.'],
  ['www', 'No move gave the win away: the last position can still be won.'],
  ['uuu', 'The solver could not decide whether this deal can be won. No move is blamed.'],
  ['uul', 'The solver could not decide whether this deal can be won. The game was lost by move 2. No move is blamed.'],
  ['wuu', 'The deal could be won. The rest is undecided, so no move is blamed.'],
  [
    'wwul',
    'The deal could be won, and still could after move 1. The game was lost by move 3. The rest is undecided, so no move is blamed.',
  ],
])('verdicts %s claim only what was proved', (letters, words) => {
  const verdicts = [...letters].map((letter) => FINDINGS[letter as keyof typeof FINDINGS]);
  expect(describeOutcome(verdicts, false, 'game')).toBe(words);
});

test('the proof says that the solver saw every card, where the player could not', () => {
  const review = { verdicts: ['winnable', 'unwinnable'], losingMove: 1 } as const;
  const headline = (rules) => proofOf({ rules, moves: ['7H-3'], won: false, subject: 'game' }, review);
  expect(headline(somerset)).toEqual({ lead: 'The deal could be won until', blamed: 'move 1, 7♥ to column 3' });
  expect(headline(klondike).lead).toBe('The deal could be won, with every card known, until');
});

test.each([
  [klondike, 'wl', undefined, 'Weighing each choice…'],
  [klondike, 'll', { played: 1 }, 'The costliest choice was'],
  [klondike, 'wl', null, 'Bad luck. From the cards on show, no choice was clearly worse than another.'],
  [klondike, 'wu', null, 'From the cards on show, no choice was clearly worse than another.'],
  [
    klondike,
    'ww',
    null,
    'From the cards on show, no choice was clearly worse than another. The game can still be won.',
  ],
  [somerset, 'll', null, 'Bad luck. This deal could not be won at all.'],
  [somerset, 'uu', null, 'The solver could not decide whether this deal can be won. No move is blamed.'],
])('a headline blames luck only for a proved loss with no lesson (%#)', (rules, letters, lesson, lead) => {
  const verdicts = [...letters].map((letter) => FINDINGS[letter as keyof typeof FINDINGS]);
  const line = { rules, moves: ['7H-3'], won: false, subject: 'game' } as const;
  expect(headlineOf(line, { verdicts, lesson, losingMove: null }).lead).toBe(lead);
});
