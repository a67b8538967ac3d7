import 'fake-indexeddb/auto';
import { newGame, pasSeul } from '@patience/engine';
import { expect, test } from 'vitest';
import { Saver } from './saver.svelte.js';
import { addToStudy, readStudy } from './study.js';

test('edits come back in the order they were made, once each, and only for their game', async () => {
  const savers = [1, 2].map((deal) => Saver.begin(newGame(pasSeul, deal), {}));
  await Promise.all(savers.map((saver) => saver.flush()));
  const [one, other] = savers.map(({ summary }) => summary.id);
  const edits = [
    { id: 'z', time: 1, comment: 'first' },
    { id: 'a', time: 2, comment: 'second' },
  ];
  for (const edit of [edits[1], edits[0], edits[1]]) await addToStudy(one, edit);
  expect(await readStudy(one)).toEqual(edits);
  expect(await readStudy(other)).toEqual([]);
  await expect(addToStudy('missing', edits[0])).rejects.toThrow('not stored');
});
