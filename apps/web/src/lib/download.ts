import type { Game } from '@patience/engine';
import { gameName } from '@patience/rules';

export function fileName({ rules, start }: Game, extension: string): string {
  return `${gameName(rules)}${start.deal ? `-${start.deal}` : ''}.${extension}`;
}

/** Hands the player a file. */
export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the address only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
