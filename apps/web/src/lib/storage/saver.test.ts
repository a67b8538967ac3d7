import 'fake-indexeddb/auto';
import { eventsOf, newGame, perform, type Command, type Game } from '@patience/engine';
import { dealPosition, finishingMoves, somerset } from '@patience/rules';
import { solve } from '@patience/solver';
import { expect, test } from 'vitest';
import { loadGame } from './games.js';
import { newLabel } from './label.js';
import { pack, unpack } from './packed.js';
import { Saver } from './saver.svelte.js';
import { summarise } from './summary.js';

const after = (game: Game, command: Command) => perform(game, command) as Game;

/** One game has only to send its cards home, and the other has no moves left. */
let [sure, lost] = [newGame(somerset, 2), newGame(somerset, 2)];
for (const move of solve(somerset, dealPosition(somerset, 2)).moves) {
  if (!finishingMoves(somerset, sure.point.position)) sure = after(sure, { type: 'move', move, at: 7000 });
}
for (const move of ['7C-7', 'TH-2', 'TC-10', '6C-9', '5S-3'] as const) lost = after(lost, { type: 'move', move });

/** A game that ended at the time 100, here or in a release that did not note the date, and then some commands. */
async function summariesAfter(game: Game, endedHere: boolean, types: readonly string[]) {
  const start = endedHere ? newGame(somerset, 2) : game;
  const saver = new Saver(summarise(newLabel({ updated: 100 }), start), start, 0);
  if (endedHere) await saver.save(game, 100);
  for (const type of types) await saver.save(after(saver.game, { type, at: 9000 } as Command), 200);
  const exported = JSON.stringify(pack(saver.summary, eventsOf(saver.game)));
  return [saver.summary, (await loadGame(saver.summary.id))!.summary, unpack(JSON.parse(exported), []).summary];
}

test.each([['undo'], ['finish'], ['resign'], ['assist', 'finish']])('a sure win stands, case %#', async (...types) => {
  const moves = sure.point.depth + finishingMoves(somerset, sure.point.position)!.length;
  for (const endedHere of [true, false]) {
    for (const { win, wonAt, lostAt } of await summariesAfter(sure, endedHere, types)) {
      expect([win, wonAt, lostAt]).toEqual([
        { moves, milliseconds: 7000, assisted: false, scores: {} },
        100,
        undefined,
      ]);
    }
  }
});

test.each([['undo'], ['undo', 'redo'], ['undo', 'resign']])('a loss keeps its date, case %#', async (...types) => {
  for (const endedHere of [true, false]) {
    for (const { lostAt } of await summariesAfter(lost, endedHere, types)) expect(lostAt).toBe(100);
  }
});

test('a label cannot claim a win that its log does not show', () => {
  expect(unpack(pack(newLabel({ wonAfter: 2 }), eventsOf(lost)), []).summary.win).toBeUndefined();
});
