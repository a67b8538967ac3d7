import { expect, test } from 'vitest';
import { desk } from './cli.js';

const REVIEW = 'review - --game somerset --deal 2';
const LOST = 'TH-2 7C-7 7D-4 6C-4 5S-3';

test('review says why the move lost, with an alternative that can be played', () => {
  const { run } = desk();
  const [{ why, alternative, keeping }] = run(`${REVIEW} --json`, LOST).json;
  expect(why.text).toMatch(/^\w+[♣♦♥♠] can now never leave column \d+/);
  expect(why.cards[0]).toBe(why.claim[0].card);
  expect(keeping).toContain(alternative.move);
  const instead = LOST.replace('5S-3', alternative.moves.join(' '));
  expect(run(`${REVIEW} --json`, instead).json).toMatchObject([{ losingMove: null, why: null, alternative: null }]);

  const text = run(`${REVIEW} --proof`, LOST).stdout.replaceAll('\n', ' ');
  expect(text).toContain(`Why it lost: ${why.text}.`);
  expect(text).toContain(`Instead, ${alternative.move} keeps the win. ${alternative.text}.`);
});

test('review leads with its lesson, or with bad luck, and keeps the proof for --proof', () => {
  const { run } = desk();
  const [{ lesson, keeping }] = run(`${REVIEW} --json`, LOST).json;
  expect(lesson).toMatchObject({ played: 5, move: '5S-3', cards: expect.arrayContaining(['5S']) });
  expect(keeping).toContain(lesson.better);
  const text = run(REVIEW, LOST).stdout.replaceAll('\n', ' ');
  expect(text).toContain(`The costliest choice was move 5. ${lesson.text}.`);
  expect(text).not.toContain('Why it lost');
  expect(run('review - --game pas-seul --deal 3', 'draw').stdout).toMatch(/^.*\nBad luck\./);
});
