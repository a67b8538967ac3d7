import { appendFileSync, copyFileSync, readdirSync, utimesSync } from 'node:fs';
import { DECK } from '@patience/rules';
import { expect, test } from 'vitest';
import { desk, movesIn } from './cli.js';

const PLAY = 'play pas-seul --deal 1 --json';

test.each([
  ['pas-seul', 1],
  ['somerset', 2],
])('a program wins %s over pipes', (game, deal) => {
  const moves = movesIn(`${game}.patience`);
  const { json, status } = desk().run(
    `play ${game} --deal ${deal} --json`,
    moves.map((move) => JSON.stringify({ move })).join('\n'),
  );
  moves.forEach((move, index) => expect(json[index].legal).toContain(move));
  expect(json.at(-1)).toMatchObject({ status: 'won', deal });
  expect(status).toBe(0);
});

test('a program is told no hidden card, nor the number that would give them away', () => {
  const { stdout, json } = desk().run(PLAY, 'draw\nhint\nmoves');
  expect(new Set(stdout.match(/\b[2-9ATJQK][CDHS]\b/g))).toEqual(new Set('7C QC KH 3H 2S KS 9D'.split(' ')));
  expect(json.filter((line) => 'deal' in line)).toEqual([]);
});

test.each([
  ['qc', 'QC-3'],
  ['Q♣ 3', 'QC-3'],
  ['qc3', 'QC-3'],
  ['qckh', 'QC-3'],
  ['5', '2S-4'],
  ['5 4', '2S-4'],
  ['D\nd\nw', 'draw draw QD-6'],
  ['d\nd\nw 6\nd\nw', 'draw draw QD-6 draw JS-6'],
  ['qc\nu\n2s\nu\nr\nnote Näh', '2S-4 {Näh} (QC-3)'],
])('typing %j plays %s', (typed, moves) => {
  const { run, read } = desk();
  run(`${PLAY} --save game`, typed);
  expect(read('game').split('\n\n')[1]).toBe(`${moves}\n`);
});

test('a refused line says why, changes nothing, and play goes on', () => {
  const refusals = {
    'qc 4': 'Q♣ needs a red king; column 4 ends in 3♥',
    kh: 'K♥ has nowhere to go',
    jd: 'J♦ is not face up',
    w: 'the waste is empty',
    '9': 'the columns are 1 to 6',
    undo: 'there is no move to undo',
    'undo 3': 'type undo on a line alone',
    hnit: '"hnit" is neither a move nor a command. Did you mean hint?',
    '{"move":': 'send {"move":"7H-3"} or {"command":"undo"}',
    '{"move":"draw","times":2}': 'the field "times" is not understood here; send {"move":"7H-3"} or {"command":"undo"}',
    '{"command":"hint","move":"draw"}':
      'the field "move" is not understood here; send {"move":"7H-3"} or {"command":"undo"}',
    '{"command":"draw","deal":6}':
      'the field "deal" is not understood here; send {"move":"7H-3"} or {"command":"undo"}',
    '{"command":"new","deal":null}': 'a deal is a whole number from 1 to 2147483647, not "null"',
  };
  const [start, ...replies] = desk().run(PLAY, Object.keys(refusals).join('\n')).json;
  expect(new Set(replies)).toEqual(new Set(Object.values(refusals).map((error) => ({ ...start, error }))));
});

test('a card that may still be needed goes home only when told to', () => {
  const moves = 'JD-4 draw draw draw 3C-3 draw draw draw draw draw 2S-f 3S-f draw draw draw JC-6 draw draw draw 4S-f';
  const { run, read } = desk({ deal: `[Game "pas-seul"][Deal "178"] ${moves} draw 2C-f draw` });
  const [start, ...replies] = run('play --resume deal --save game --json', '5s\nw\n5s 1').json;
  const error = '5♠ may still be needed: type 5s 1 to keep it in play, or 5s f to send it home';
  expect(replies.slice(0, 2)).toEqual([1, 2].map(() => ({ ...start, error })));
  expect(read('game')).toContain('5S-1');
});

test('a program can ask for a deal by its number', () => {
  const lines = '{"command":"new","deal":6}\n{"type":"move","move":"draw"}\n{"type":"resign"}';
  expect(desk().run(PLAY, lines).json.at(-1)).toMatchObject({ deal: 6, played: 1, status: 'resigned' });
});

test('a line without end stops play, and the game so far is kept', () => {
  const { run } = desk();
  const stderr = '-: a line holds at most 100000 bytes\n';
  expect(run(PLAY, `draw\n${'x'.repeat(1_000_000)}`)).toMatchObject({ status: 2, stderr });
  expect(run('play --resume --json').json).toMatchObject([{ played: 1 }]);
});

test('from a column, the whole run that fits is moved', () => {
  const columns = '2C 3C 8H/4C 5C 7S/6C 7C 6D/8C 9C 8D/TC JC QC/KC 2D 3D';
  const stock = DECK.filter((card) => !columns.includes(card)).join(' ');
  const { run, read } = desk({ deal: `[Game "pas-seul"][Columns "${columns}"][Stock "${stock}"]` });
  run('play --resume deal --save game', '3 2\n2 4');
  expect(read('game')).toContain('6D-2 7S-4');
});

test.each(['SIGINT', 'SIGKILL'] as const)('%s loses nothing, not even what was undone', async (signal) => {
  const { start, run, path } = desk();
  const { child, next, say, ended } = start(PLAY);
  await next();
  await say('qc');
  const before = await say('draw');
  await say('undo');
  child.kill(signal);
  await ended;
  expect(run('play --resume --json', 'redo').json).toMatchObject([{ played: 1 }, before]);
  expect(readdirSync(path('home'))).toHaveLength(1);
});

test('resuming passes over finished and damaged games, and survives a torn last line', () => {
  const { run, path, write } = desk();
  run(PLAY, 'draw\ndraw');
  appendFileSync(path(`home/${readdirSync(path('home'))[0]}`), '{"type":"mo');
  run(PLAY, 'resign');
  write('home/damaged.jsonl', '{"type":"deal"}\n');
  const resumed = run('play --resume --json', 'draw');
  expect(resumed.json).toMatchObject([{ played: 2 }, { played: 3 }]);
  expect(resumed.stderr).toContain('damaged.jsonl: passed over');
  expect(run('play --resume --json').json).toMatchObject([{ played: 3 }]);
});

test.each([
  ['its kept file', (kept: string) => kept],
  ['a record saved from it', () => 'game'],
  ['a log saved from it', () => 'game.jsonl'],
])('a game resumed from %s has one copy, and is not offered again once it has ended', (_, fileOf) => {
  const { run, path } = desk();
  run(PLAY, 'draw\nsave game\nsave game.jsonl');
  const kept = readdirSync(path('home'));
  const file = fileOf(`home/${kept[0]}`);
  expect(run(`play --json --resume ${file} --save ./${file}`, 'draw\nresign').status).toBe(0);
  expect(readdirSync(path('home'))).toEqual(kept);
  expect(run(`run ${file} --json`).json).toMatchObject([{ status: 'resigned', played: 2 }]);
  expect(run('play --resume').stderr).toContain('no unfinished game');
});

test('a log cut off inside a character is resumed by name too, and is mended where it lies', () => {
  const { run, path } = desk();
  run(PLAY, 'draw');
  const kept = `home/${readdirSync(path('home'))[0]}`;
  appendFileSync(path(kept), Buffer.from('{"type":"comment","text":"♠').subarray(0, -1));
  copyFileSync(path(kept), path('copy.jsonl'));
  expect(run('play --json --resume copy.jsonl').json).toMatchObject([{ played: 1 }]);
  expect(run(`replay ${kept} --json`).json).toMatchObject([{ at: 1 }]);
  expect(run(`run ${kept}`).status).toBe(2);
  run(`play --resume ${kept}`, 'resign');
  expect(run('play --resume').stderr).toContain('no unfinished game');
  expect(run(`run ${kept} --expect resigned`).status).toBe(0);
});

test('a last event that lacks only its line end is not dropped', () => {
  const { run, read, write } = desk();
  run(`${PLAY} --no-autosave --save game.jsonl`, 'draw\ndraw');
  write('game.jsonl', read('game.jsonl').trimEnd());
  expect(run('play --json --resume game.jsonl').json).toMatchObject([{ played: 2 }]);
});

test('two players who resume one game and move at once do not overwrite each other', async () => {
  // A slow disk makes sure that the second player looks at the file while the first is replacing it.
  const { run, start, path, env } = desk({
    'slow.cjs': `require('fs').fsyncSync = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);`,
  });
  run(PLAY, 'draw');
  env.NODE_OPTIONS = '--require ./slow.cjs';
  const players = [start('play --resume --json'), start('play --resume --json')];
  for (const player of players) await player.next();
  await Promise.all([players[0].say('qc'), players[1].say('2s')]);
  const lines = readdirSync(path('home')).map((file) => run(`convert home/${file}`).stdout.split('\n\n')[1]);
  expect(lines.sort()).toEqual(['draw 2S-4\n', 'draw QC-3\n']);
});

test('the lock of a player who was killed while saving holds nobody up for good', () => {
  const { run, path, write } = desk();
  run(PLAY, 'draw');
  const [kept] = readdirSync(path('home'));
  write(`home/${kept}.lock`, '');
  utimesSync(path(`home/${kept}.lock`), 1, 1);
  run('play --resume', 'draw');
  expect(readdirSync(path('home'))).toEqual([kept]);
  expect(run('play --resume --json').json).toMatchObject([{ played: 2 }]);
});

test('a log that a failed write has torn is mended by the next, and stays the only one', () => {
  const { run, path, env } = desk({
    'full.cjs': `const fs = require('fs');
      const append = fs.appendFileSync;
      fs.appendFileSync = (file, text) => {
        fs.appendFileSync = append;
        append(file, text.slice(0, 9));
        throw Object.assign(new Error(), { errno: -require('os').constants.errno.ENOSPC });
      };`,
  });
  env.NODE_OPTIONS = '--require ./full.cjs';
  const unsaved = run(PLAY, 'draw\ndraw\nresign').json.map((line) => line.unsaved);
  expect(unsaved).toEqual([undefined, undefined, expect.stringContaining('no space left'), undefined]);
  expect(readdirSync(path('home'))).toHaveLength(1);
  expect(run('replay --json').json).toMatchObject([{ at: 2, status: 'resigned' }]);
  expect(run('play --resume').stderr).toContain('no unfinished game');
});

test('--nth picks the game to play from a file of several, which is never saved over', () => {
  const games = '[Game "pas-seul"][Deal "1"] draw\n[Game "somerset"][Deal "2"] TH-2 7C-7\n';
  const { run, read } = desk({ games });
  expect(run('play games').stderr).toContain('--nth 1');
  expect(run('play games --nth 2 --json').json).toMatchObject([{ game: 'somerset', played: 2 }]);
  expect(run('play games --nth 2 --save games').status).toBe(2);
  expect(run('play games --nth 2 --json', 'save games').json[1].error).toContain('this file exists');
  expect(read('games')).toBe(games);
  expect(run('play somerset --nth 2')).toMatchObject({ status: 2, stderr: expect.stringContaining('give the file') });
});

test('save writes its own file again, and no other', () => {
  const annotated = '# mine\n[Game "pas-seul"]\n[Deal "1"]\n';
  const { run, read } = desk({ annotated });
  const replies = run(PLAY, 'd\nsave game\nd\nsave\nsave annotated').json;
  expect(replies.at(-1).error).toContain('annotated: this file exists');
  run('play --resume game', 'qc\nsave');
  expect(read('game')).toContain('draw draw QC-3');
  run('play --resume annotated', 'd\nsave');
  expect(read('annotated')).toBe(annotated);
});

test('when the game cannot be kept, play goes on and its record is printed at the end', () => {
  const { json, stderr } = desk({ home: 'a file in the way' }).run(PLAY, 'draw\nqc\nnew 1\n2s');
  expect(json[2]).toMatchObject({ played: 2, unsaved: expect.stringContaining('not being saved') });
  expect(stderr).toMatch(/draw QC-3[^]*2S-4/);
});

test('with no file, review, replay and link take the last game played', () => {
  const { run } = desk();
  expect(run('review')).toMatchObject({ status: 2, stderr: expect.stringContaining('no game has been played') });
  run('play somerset 2', 'th');
  expect(run('play 1', 'draw\nqc\nresign\nnew 5').stderr).toContain('deal 1: resigned after 2 moves');
  expect(run('review --json').json).toMatchObject([{ game: 'pas-seul', deal: 1 }]);
  expect(run('replay --json --game somerset').json).toMatchObject([{ move: 'TH-2' }]);
  expect(run('run - --json', run('link').stdout).json).toMatchObject([{ status: 'resigned' }]);
});

test('a hint marks a game as assisted, unless it is already won', () => {
  const { run, read } = desk();
  run('play somerset 2 --save helped', 'hint');
  run('play somerset 2 --save alone', [...movesIn('somerset.patience'), 'hint', 'back'].join('\n'));
  expect(read('helped')).toContain('[Assisted "yes"]');
  expect(read('alone')).not.toContain('Assisted');
});

test('back names the move that lost, and hints then pass over it, until Pas Seul 1 is won @long', async () => {
  const { next, say } = desk().start(`${PLAY} --no-autosave`);
  const lost = new Set();
  for (let state = await next(); state.status !== 'won';) {
    const { hint } = await say('hint');
    state = await say(hint.move ?? 'back');
    if (hint.move) continue;
    expect(state.message).toContain(`move ${state.played + 1}, ${state.lostBy}, lost the game`);
    const slip = JSON.stringify([state.view, state.lostBy]);
    expect(lost).not.toContain(slip);
    lost.add(slip);
  }
  expect(lost.size).toBeGreaterThan(0);
});

test('a random deal can be won, and finish sends the last cards home', () => {
  const { run } = desk();
  run('play somerset --save game');
  expect(run('solve game --json').json).toMatchObject([{ verdict: 'winnable' }]);
  const nearlyAll = movesIn('somerset.patience').slice(0, -5).join('\n');
  expect(run('play somerset --deal 2', `${nearlyAll}\nf`).stdout).toMatch(/type f to finish[^]*You won/);
});

test.each([
  ['a win', [], false],
  ['a win and its undo', ['undo'], true],
  ['a king that came back', ['undo', 'KC-1', 'KD-f'], true],
  ['resigning, and a note', ['undo', 'resign', 'note "move":"KD-f"'], false],
])('--resume can tell from the end of a log whether it is finished: %s', (_, more, unfinished) => {
  const { run } = desk();
  const replies = run('play somerset 2 --json', [...movesIn('somerset.patience'), ...more].join('\n')).json;
  expect(replies.filter(({ error }) => error)).toEqual([]);
  expect(run('play --resume --json').status).toBe(unfinished ? 0 : 2);
});
