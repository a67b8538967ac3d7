// Mounts a bare table whose props the tests set, and notes what it reports.
import { mount } from 'svelte';
import { Table, type TableProps } from '../../src/index.js';

declare global {
  interface Window {
    show(props: Partial<TableProps>): void;
    reported: string[];
  }
}

const props = $state({
  onmove: (move) => void window.reported.push(move),
  onstuck: (card) => void window.reported.push(`stuck ${card}`),
} as TableProps);

window.reported = [];
window.show = (next) => {
  const first = !props.view;
  Object.assign(props, next);
  if (first) mount(Table, { target: document.querySelector('main')!, props });
};
