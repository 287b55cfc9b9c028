/**
 * Keeps one whole release in a cache and serves it from there. A new release is fetched in the
 * background and takes over when the player asks or every tab is closed. Tabs reload then, so files
 * never mix.
 */

export {};

declare const self: ServiceWorkerGlobalScope;
/** The build writes this at the top of the file. */
declare const RELEASE: { version: string; files: string[] };

// Copies of the app on other paths of one origin share the cache storage.
const PREFIX = `cacumen ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;

async function install(): Promise<void> {
  // Some hosts redirect index.html to its folder, and a page cannot be served from a redirect.
  const paths = RELEASE.files.map((file) => (file === "index.html" ? "./" : file));
  const cache = await caches.open(CACHE);
  await cache.addAll(paths.map((path) => new Request(path, { cache: "no-cache" })));
}

async function activate(): Promise<void> {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const url = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
