// The types of `@patience/board/element`, which also teach React, Vue and Svelte the tag. In a project that lacks a
// framework, its block adds nothing, and the names that it would lend the block are missing: hence each `@ts-ignore`.
/* eslint-disable @typescript-eslint/ban-ts-comment, @typescript-eslint/consistent-type-imports */
import type { BoardEvents, BoardProperties, PatienceBoardElement } from './api.js';

export type * from './api.js';

/** A template may write a number as text, and a property as its attribute. */
type Props = {
  [Name in keyof BoardProperties]?: BoardProperties[Name] | null | undefined | NumberText<BoardProperties[Name]>;
} & { 'four-colour'?: boolean | null | undefined };
type NumberText<Value> = Value extends number ? `${number}` : never;

type Listener<Name extends keyof BoardEvents> = ((event: BoardEvents[Name]) => void) | undefined;
type Listeners = { [Name in keyof BoardEvents as `on${Name}`]?: Listener<Name> };
type VueListeners = {
  [
    Name in keyof BoardEvents as Name extends `patience-${infer Rest}` ? `onPatience${Capitalize<Rest>}` : never
  ]?: Listener<Name>;
};

// @ts-ignore
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      'patience-board': DetailedHTMLProps<HTMLAttributes<PatienceBoardElement>, PatienceBoardElement> & Props & Listeners; // prettier-ignore
    }
  }
}

declare module 'vue' {
  interface GlobalComponents {
    // @ts-ignore
    'patience-board': new () => PatienceBoardElement & { $props: VueAttributes & Props & VueListeners };
  }
}
// @ts-ignore
type VueAttributes = import('vue').HTMLAttributes & import('vue').PublicProps;

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    // @ts-ignore
    'patience-board': HTMLAttributes<PatienceBoardElement> & Props & Listeners;
  }
}
