// Mounts a bare table whose props the tests set, and notes what it reports; or one of the README's examples.
import { isRefusal, newGame, perform, type AnyGame } from '@patience/engine';
import { golf, legalMoves, pyramid, rulesFrom, spider, tripeaks, viewOf } from '@patience/rules';
import type { AnyDeal, StoredRules } from '@patience/rules';
import { mount, type Component } from 'svelte';
import { Table, type TableProps } from '../../src/index.js';

declare global {
  interface Window {
    show(props: Partial<TableProps>): void;
    /** Plays a real game, whose rules come as data since a function cannot be sent to a page. */
    play(rules: StoredRules, deal: AnyDeal): void;
    showExample(index: number): void;
    reported: string[];
  }
}

const props = $state({
  onmove: (move) => void window.reported.push(move),
  onstuck: (card) => void window.reported.push(`stuck ${card}`),
} as TableProps);

const examples = import.meta.glob<Component>('./dist/*.svelte', { eager: true, import: 'default' });
const target = document.querySelector('main')!;

window.showExample = (index) => void mount(examples[`./dist/${index}.svelte`], { target });
window.reported = [];
window.show = (next) => {
  const first = !props.view;
  Object.assign(props, next);
  if (first) mount(Table, { target, props });
};

function showGame(game: AnyGame): void {
  const { position, depth } = game.point;
  window.show({
    rules: game.rules,
    view: viewOf(position),
    legal: legalMoves(game.rules, position),
    moves: depth,
    onmove(move) {
      window.reported.push(move);
      const after = perform(game, { type: 'move', move });
      if (!isRefusal(after)) showGame(after);
    },
  });
}
window.play = (rules, deal) => showGame(newGame(rulesFrom(rules, [golf, pyramid, spider, tripeaks]), deal));
