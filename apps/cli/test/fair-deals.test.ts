import { expect, test } from 'vitest';
import { desk } from './cli.js';

test('deal --fair passes over the deals that the hints lose @long', () => {
  const { run } = desk();
  const [{ deal }] = run('deal pas-seul 1 --fair --json').json;
  const statuses = run(`autoplay pas-seul --deals 1..${deal} --json`).json.map(({ status }) => status);
  expect([deal > 1, statuses.indexOf('won') + 1]).toEqual([true, deal]);
  expect(run(`deal pas-seul ${deal} --fair`).stdout).toBe(run(`deal pas-seul ${deal}`).stdout);
});

test('play deals fair games by default, and winnable ones when asked @long', () => {
  const { run, read } = desk();
  const dealIn = (file: string) => /\[Deal "(\d+)"\]/.exec(read(file))![1];
  run('play pas-seul --json', 'save a\nnew\nsave b\nnew\nsave c');
  const games = run(`autoplay pas-seul --deals ${['a', 'b', 'c'].map(dealIn).join()} --json`).json;
  expect(games.map(({ status }) => status)).toEqual(['won', 'won', 'won']);
  run('play pas-seul --winnable --save d');
  expect(run(`solve pas-seul --deal ${dealIn('d')} --json`).json).toMatchObject([{ verdict: 'winnable' }]);
  expect(run('play --winnable --any-deal').status).toBe(2);
});
