// While any sheet is open, the browser's history has one extra step, so Back closes the sheet and stays on the page.
// The step is taken away again however the sheet ends, or a later Back would seem to do nothing.
import { browser } from '$app/environment';
import { beforeNavigate, goto, pushState } from '$app/navigation';
import { navigating, page } from '$app/state';
import { nextTask } from '$lib/next-task.js';
import { onMount, untrack } from 'svelte';
import { on } from 'svelte/events';

/** Stepping back cancels a page load, and one sheet often leads to another, so the step outlasts its sheet a little. */
const LINGER_MILLISECONDS: number = 700;

/** A reload closes a sheet but leaves its step. This is read as the script loads, before SvelteKit clears the step's state. */
const RELOADED_ON_STEP: boolean =
  browser && Object.values<App.PageState>(history.state ?? {}).some((stored) => stored?.sheet);

let sheets: readonly HTMLDialogElement[] = $state.raw([]);
/** A step through history, from when it is asked for until `page.state` is sure to have followed it. */
let stepping: Promise<unknown> | undefined = $state.raw();

/** Has Back close a sheet, until the function that it returns is called. */
export function closeOnBack(sheet: HTMLDialogElement): () => void {
  untrack(() => (sheets = [...sheets, sheet]));
  // A teardown reads state as it was before the update, which may lack a sheet that has just opened.
  return () => queueMicrotask(() => (sheets = sheets.filter((other) => other !== sheet)));
}

function closeSheets(): void {
  for (const sheet of sheets) sheet.close();
  sheets = [];
}

/** Follows a step, unless one is under way. SvelteKit hears of it in the same task, before or after this file does. */
function follow(step: () => unknown): Promise<unknown> {
  stepping ??= Promise.resolve(step())
    .then(nextTask)
    .then(() => (stepping = undefined));
  return stepping;
}

function stepBack(): Promise<unknown> {
  history.back();
  return new Promise((arrived) => addEventListener('popstate', arrived, { once: true }));
}

/** Call it while the layout initialises. */
export function keepSheetsInHistory(): void {
  let address: string | undefined;
  let lingering: ReturnType<typeof setTimeout> | undefined;

  function onpopstate(): void {
    // With no sheet to close, the player meant to leave the page.
    const spent = page.state.sheet && sheets.length === 0 && location.href === address;
    void follow(spent ? () => history.back() : closeSheets);
  }
  $effect(() => on(window, 'popstate', onpopstate, { capture: true }));

  onMount(() => void (RELOADED_ON_STEP && follow(stepBack)));

  $effect(() => {
    const wanted = sheets.length > 0;
    clearTimeout(lingering);
    if (stepping || navigating.to || wanted === Boolean(page.state.sheet)) return;
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- the address does not change
    if (wanted) untrack(() => pushState((address = location.href), { sheet: true }));
    else lingering = setTimeout(() => follow(stepBack), LINGER_MILLISECONDS);
  });

  // A link in a sheet leaves from the page's own step. Replacing the sheet's step would be simpler, but SvelteKit would
  // then take the two for one page, and Back would change only the address.
  beforeNavigate(({ type, to, willUnload, cancel }) => {
    if (willUnload) clearTimeout(lingering);
    if (!page.state.sheet || !to || willUnload || type === 'popstate') return;
    cancel();
    closeSheets();
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- it was resolved when it was first asked for
    void follow(stepBack).then(() => goto(to.url));
  });
}
