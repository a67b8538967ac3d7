// What happens to files and exit codes when something goes wrong around a command, or inside it.
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { desk, example, movesIn } from './cli.js';

const PAS_SEUL = '[Game "pas-seul"]\n[Deal "1"]\n';
const PLAY = 'play pas-seul 1 --json --no-autosave';

test.each([[['stdout']], [['stdout', 'stderr']]] as const)(
  'with %j closed, run still checks and logs every game',
  async (channels) => {
    const won = readFileSync(example('pas-seul.patience'), 'utf8');
    const { start, read } = desk({ games: won + PAS_SEUL + won });
    const { child, ended } = start('run games --expect won --log log');
    for (const channel of channels) child[channel].destroy();
    expect((await ended).status).toBe(1);
    expect(read('log').match(/"type":"deal"/g)).toHaveLength(3);
  },
);

test('with its output closed, solve still writes its record, and play saves all its input', async () => {
  const { start, run } = desk();
  for (const command of ['solve pas-seul 1 --out solved', `${PLAY} --save played`]) {
    const { child, ended } = start(command);
    child.stdout.destroy();
    child.stdin.end(movesIn('pas-seul.patience').join('\n'));
    expect(await ended).toEqual({ status: 0, stderr: '' });
  }
  expect(run('run solved played --expect won').status).toBe(0);
});

test('play with no reader leaves input that goes nowhere', async () => {
  const { start, read } = desk();
  const { child, ended } = start(`${PLAY} --save game`);
  child.stdout.destroy();
  child.stdin.write('qc\n'.repeat(2000));
  expect((await ended).status).toBe(0);
  expect(read('game')).toContain('QC-3');
});

test.each([
  ['SIGHUP', 129],
  ['SIGINT', 130],
  ['SIGTERM', 143],
] as const)('play --save is written after %s', async (signal, status) => {
  const { start, read } = desk();
  const { child, next, say, ended } = start(`${PLAY} --save game`);
  await next();
  await say('qc');
  child.kill(signal);
  expect(await ended).toEqual({ status, stderr: '' });
  expect(read('game')).toContain('QC-3');
});

test('a --save that cannot be made is refused before play, and one that fails later prints the record', async () => {
  const { run, start, write, read } = desk();
  expect(run(`${PLAY} --save absent/game`, 'qc')).toMatchObject({ status: 2, stdout: '' });
  const { child, next, ended } = start(`${PLAY} --save game`);
  await next();
  write('game', 'taken meanwhile');
  child.stdin.end('qc');
  expect(await ended).toMatchObject({ status: 2, stderr: expect.stringContaining('QC-3') });
  expect(read('game')).toBe('taken meanwhile');
});

test('a long output that fails part of the way leaves the old file, and nothing else', () => {
  const { run, read, cwd } = desk({
    games: `${PAS_SEUL}${`{${'x'.repeat(10_000)}}`.repeat(500)} draw ${PAS_SEUL} QC-4`,
    out: 'old',
  });
  expect(run('convert games --out out --force').status).toBe(1);
  expect(read('out')).toBe('old');
  expect(readdirSync(cwd).sort()).toEqual(['games', 'out']);
});

test('text that is not UTF-8 is refused, and never written back', () => {
  const game = Buffer.from(`${PAS_SEUL}draw {café}`, 'latin1');
  const { run, path } = desk({ game, rules: Buffer.from('{"name":"a","title":"Café","columns":[3]}', 'latin1') });
  for (const command of ['play --resume game --save game', 'convert game --out game --force', 'deal 1 --rules rules']) {
    expect(run(command, 'draw')).toMatchObject({ status: 2, stderr: expect.stringMatching(/not UTF-8.*Save As/) });
  }
  expect(readFileSync(path('game'))).toEqual(game);
  expect(run(PLAY, Buffer.from('note café', 'latin1')).json[1].error).toContain('not UTF-8');
});

/** A desk at which a statement runs before the command does, on every thread, to plant a fault. */
function faulty(statement: string) {
  const made = desk({ 'fault.cjs': statement, game: PAS_SEUL });
  made.env.NODE_OPTIONS = '--require ./fault.cjs';
  return made;
}

const THROW = '() => { throw new TypeError("planted\\nfault"); }';

test.each([
  ['solve game', `performance.now = ${THROW}`, 'planted'],
  [
    'solve pas-seul --deals 6',
    `if (!require('worker_threads').isMainThread) performance.now = ${THROW}`,
    'deal 6: planted',
  ],
  [
    'odds somerset --deals 1..999999',
    `if (require('worker_threads').isMainThread) setTimeout(${THROW}, 300)`,
    'planted',
  ],
])('a fault of our own in %s gives one line, and exit code 70', (command, fault, cause) => {
  const stderr = `patience: internal error (${cause}); this is a bug in Patience, please report it\n`;
  expect(faulty(fault).run(command)).toMatchObject({ status: 70, stderr });
});

test('a fault of our own in play is an answer, and the game goes on and is saved', () => {
  const { run, read } = faulty(`Math.random = ${THROW}`);
  const { status, json } = run(`${PLAY} --save saved`, 'new\nqc');
  expect(json).toMatchObject([{}, { error: expect.stringContaining('internal error') }, { played: 1 }]);
  expect(read('saved')).toContain('QC-3');
  expect(status).toBe(70);
});
