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

it('gives a plan that can be played, alone and for each option', () => {
  const { run } = desk();
  const game = '- --game somerset --deal 2';
  const [{ plan, move, options }] = run(`hint ${game} --all --json`, 'TH-2').json;
  expect([plan[0], plan.length > 1, options[0].plan]).toEqual([move, true, plan]);
  expect(run(`run ${game}`, `TH-2 ${plan.join(' ')}`).status).toBe(0);
  expect(run(`hint ${game}`, 'TH-2').stdout).toContain(`\nPlan: ${plan.join(' ')}\n`);
  const all = run(`hint ${game} --all`, 'TH-2').stdout.replace(/\s+/g, ' ');
  for (const option of options)
    expect(all).toContain(`${option.reason}.${option.plan[1] ? ` Plan: ${option.plan.join(' ')}` : ''}`);
});
