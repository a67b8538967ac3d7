// Whether the browser may delete the games by itself, and the two ways to stop it: asking, and installing the app.

/** The offer to install the app that Chromium browsers make. Others have it in their own menus only. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

let asked: boolean = false;

/** Asks once for each page load, since Firefox puts the question to the player. */
export function askToPersist(): void {
  // Pages that are served without HTTPS have no `navigator.storage`.
  if (!asked) navigator.storage?.persist().catch(() => undefined);
  asked = true;
}

export const install: { offer: InstallOffer | undefined } = $state({ offer: undefined });

// The offer comes once, soon after the first page loads, whichever page that is.
globalThis.addEventListener?.('beforeinstallprompt', (event) => (install.offer = event as InstallOffer));
