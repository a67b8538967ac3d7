import { expect, it } from 'vitest';
import { desk } from './cli.js';

it("lists the moves worth a thought, the hint's first, only when asked", () => {
  const { run } = desk();
  const [{ options, ...hint }] = run('hint - --game pas-seul --deal 5 --all --json', '4S-6').json;
  expect(run('hint - --game pas-seul --deal 5 --json', '4S-6').json).toEqual([hint]);
  expect(options.length).toBeGreaterThan(1);
  expect(options[0]).toMatchObject({ move: hint.move, reason: hint.reason });
  const { stdout } = run('hint - --game pas-seul --deal 5 --all', '4S-6');
  for (const { move, chance } of options) expect(stdout).toContain(`${Math.round(100 * chance)}%  ${move}`);
});

it('gives no figure under rules that have none', () => {
  const { run } = desk();
  const command = 'hint - --game klondike --deal 5 --rule redeals=0 --all';
  expect(run(`${command} --json`, 'draw').json[0].options[0].chance).toBeNull();
  expect(run(command, 'draw').stdout).toMatch(/\? is not known[^%]+$/);
});
