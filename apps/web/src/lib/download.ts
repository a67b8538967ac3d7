import type { AnyGame } from '@patience/engine';
import { gameName } from '@patience/rules';
import { dailyDateOf } from '@patience/session';

export function fileName(game: AnyGame, extension: string): string {
  const deal = dailyDateOf(game) ?? game.start.deal;
  return `${gameName(game.rules)}${deal ? `-${deal}` : ''}.${extension}`;
}

/** Hands the player a file. */
export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the address only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
