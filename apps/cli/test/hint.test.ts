import { klondike } from '@patience/rules';
import { isDeadEnd } from '@patience/solver';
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

/** Klondike's deal 25, as far as a dead end. */
const DEAD = `AC-f AS-f 4H-1 QH-3 JS-3 draw draw draw draw draw 6C-7 5D-7 2S-f draw 3S-f draw draw AD-f draw JD-6 draw
  draw draw draw draw 6D-2 5C-2 KS-1 draw 2C-f draw AH-f draw 3C-f draw draw draw draw TD-1 draw TS-6 draw TH-3 draw
  redeal draw draw 9S-1 draw draw draw draw draw draw draw 9D-6 draw 8C-6 7H-6 4C-f 7C-7 2D-f 3D-f 4D-f 4S-f 5D-f 8H-1
  5H-6 draw draw 5S-f 6S-f 7S-f 2H-f 9C-3 8D-3 draw 8S-f redeal draw draw KD-2 QS-2 KC-5 TC-6 9H-6 draw draw QD-5 JC-5`;

it('says that a proved dead end is lost, and why', () => {
  expect(desk().run('hint - --game klondike --deal 25 --json', DEAD).json).toEqual([
    { kind: 'lost', move: null, reason: expect.stringMatching(/cannot be won from here: .*dead end/) },
  ]);
});

it('play tells of that dead end at the first move at which the solver proves it', () => {
  const lines = desk().run('play klondike 25 --json --no-autosave', DEAD.replace(/\s+/g, '\n')).json;
  const first = lines.findIndex(({ deadEnd }) => deadEnd);
  expect(first).toBeGreaterThan(0);
  expect(lines.findIndex(({ view }) => isDeadEnd(klondike, view))).toBe(first);
});
