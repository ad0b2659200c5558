// Keeps one whole version of the site for use with no network. It never touches saved games.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `cargo xtask site` fills in these two.
const VERSION = "";
/** @type {Record<string, string>} The hash of each file but the page. */
const FILES = {};

const { scope } = worker.registration;

/** Other sites may share this origin, and so its caches. */
const PREFIX = `gridsmith ${scope} `;
const CACHE = PREFIX + VERSION;

/**
 * The browser's copy if its hash is right, which saves a second download, or else the host's.
 * @param {string} path
 * @param {string} integrity
 */
function fetchFile(path, integrity) {
  return fetch(path, { integrity, cache: "force-cache" }).catch(() =>
    fetch(path, { integrity, cache: "reload" }),
  );
}

/** Some hosts edit HTML, so the page is known by the version that it names, not by a hash. */
async function fetchPage() {
  const response = await fetch(scope, { cache: "no-cache" });
  const text = await response.text();
  if (!text.includes(VERSION)) throw new Error("the host has another version of the page");
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** Fails unless every file is of this version, so a half-published site replaces nothing. */
async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all([
    fetchPage().then((page) => cache.put(scope, page)),
    ...Object.entries(FILES).map(async ([path, hash]) =>
      cache.put(path, await fetchFile(path, hash)),
    ),
  ]);
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  const file = url.origin + url.pathname.replace(/\/index\.html$/, "/");
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

/**
 * A running page must not be given the files of another version.
 * @param {MessagePort} asker Hears only of a refusal.
 */
async function takeOverIfAlone(asker) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length > 1) asker.postMessage("not now");
  else await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
