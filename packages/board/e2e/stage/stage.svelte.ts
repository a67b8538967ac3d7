// Mounts a bare table whose props the tests set, and notes what it reports; or one of the README's examples.
import { mount, type Component } from 'svelte';
import { Table, type TableProps } from '../../src/index.js';

declare global {
  interface Window {
    show(props: Partial<TableProps>): void;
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
