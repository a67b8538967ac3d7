// Keeps one whole release for use offline. A newer release waits until every tab of this one has closed,
// so an update never interrupts a game.
import { build, files, prerendered, version } from '$service-worker';

declare const self: ServiceWorkerGlobalScope;

/** Caches belong to the origin, which other sites and other copies of this one may share. */
const PREFIX: string = `patience ${self.registration.scope} `;
const CACHE: string = PREFIX + version;

async function keepRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  // These keep their names from release to release, so the browser's own cache may hold old ones.
  const renewed = [...files, ...prerendered].map((path) => new Request(path, { cache: 'reload' }));
  await cache.addAll([...build, ...renewed]);
}

async function dropOtherReleases(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = new URL(request.url);
  if (prerendered.includes(`${url.pathname}/`)) {
    url.pathname += '/';
    return Response.redirect(url);
  }
  url.pathname = url.pathname.replace(/\/index\.html$/, '/');
  const kept = await caches.match(url, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  // Some hosts redirect a folder's address. A browser refuses to navigate to a response that remembers it.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

self.addEventListener('install', (event) => event.waitUntil(keepRelease()));
self.addEventListener('activate', (event) => event.waitUntil(dropOtherReleases()));
self.addEventListener('fetch', (event) => event.request.method === 'GET' && event.respondWith(answer(event.request)));
