<!-- @component Export to one file, and import from it. -->
<script lang="ts">
  import { exportAll } from '$lib/backup/export.js';
  import { importAll, type Imported } from '$lib/backup/import.js';
  import { today } from '$lib/daily/today.js';
  import { download } from '$lib/download.js';
  import { ownGames } from '$lib/storage/own-games.js';
  import { allResults } from '$lib/history/cached-results.js';
  import { storedMistakes } from '$lib/puzzles/mistakes.js';
  import { storedResults } from '$lib/puzzles/results.js';
  import { askToPersist } from '$lib/storage/persistence.svelte.js';
  import { CAUSES, troubleOf } from '$lib/storage/trouble.svelte.js';
  import FileButton from '$lib/ui/FileButton.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { counted, sentence } from '$lib/words.js';
  import { PatienceError } from '@patience/rules';

  let { onimport }: { onimport: () => void } = $props();

  const LINES_NAMED: number = 3;

  let busy = $state(false);
  let progress: number | undefined = $state();
  let words = $state('');

  const onprogress = (share: number): void => void (progress = share);

  function describe({ added, extended, known, ownGames: own, puzzles, settings, damaged }: Imported): string {
    return [
      `Added ${counted(added, 'game')}.`,
      extended > 0 && `Brought ${extended} up to date.`,
      known > 0 && `${known} already here.`,
      own > 0 && `Added the rules of ${counted(own, 'game')} of your own.`,
      puzzles > 0 && 'Brought your puzzles up to date.',
      settings === 'imported' && 'Took the file’s settings.',
      settings === 'kept' && 'Kept your settings; the file’s differ.',
      damaged.length > 0 && `Could not read ${counted(damaged.length, 'game')}.`,
      ...damaged.slice(0, LINES_NAMED).map(({ line, reason }) => sentence(`line ${line}: ${reason}`)),
    ]
      .filter(Boolean)
      .join(' ');
  }

  async function run(doing: string, work: () => Promise<string>): Promise<void> {
    [busy, words] = [true, `${doing}…`];
    words = await work().catch((error: unknown) =>
      error instanceof PatienceError
        ? sentence(error.message)
        : `${doing} stopped: ${CAUSES[troubleOf(error)]}. Nothing was lost.`,
    );
    [busy, progress] = [false, undefined];
  }

  async function save(): Promise<string> {
    const { lines, partial } = await exportAll(onprogress);
    download(`patience-${today()}.jsonl`, new Blob(lines));
    const missing = partial ? ' Games in this browser’s storage are not among them: it cannot be read.' : '';
    const own = ownGames().length;
    const rules = own > 0 ? `, and the rules of ${counted(own, 'game')} of your own` : '';
    const puzzles = storedResults().size + storedMistakes().length > 0 ? ' Your puzzles are in the file too.' : '';
    return `Exported ${counted(lines.length - 1, 'game')}${rules}.${puzzles}${missing}`;
  }

  async function load(file: File): Promise<void> {
    askToPersist();
    await run('Importing', async () => describe(await importAll(file, onprogress)));
    onimport();
    // This fills the cache of results, which the new games have emptied.
    void allResults();
  }
</script>

<div class="buttons">
  <button class="button" disabled={busy} onclick={() => run('Exporting', save)}><Icon name="download" />Export</button>
  <FileButton label="Import" disabled={busy} onfile={load} />
</div>
<p role="status">{words}</p>
{#if progress !== undefined}<progress aria-label={words} value={progress}></progress>{/if}

<style>
  p {
    flex-basis: 100%;
  }
</style>
