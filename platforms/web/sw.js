// Serves the page from a store, so that it starts offline. Each version has a store of its own, and
// every address in it but the page's names its contents, so two versions can never mix.

/** @type {{ version: string, shell: string[], files: { url: string, integrity: string }[] }} */
const SITE = JSON.parse(`@SITE@`);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;
/** As in page/main.js, which stores the game's own files as they arrive. */
const STORE_PREFIX = `tabikaze ${PAGE} `;
const STORE = STORE_PREFIX + SITE.version;

/** @param {Request} request */
async function fetchWhole(request) {
  const response = await fetch(request);
  if (!response.ok) throw new Error(`${request.url}: status ${response.status}`);
  return response;
}

async function install() {
  const page = await fetchWhole(new Request(PAGE, { cache: "no-cache" }));
  const text = await page.text();
  if (!text.includes(SITE.version)) throw new Error("the page and its worker are of different versions");
  const store = await caches.open(STORE);
  // An update replaces a game that works offline, so it must be whole before it does.
  const isUpdate = worker.registration.active !== null;
  for (const { url, integrity } of SITE.files) {
    if ((!isUpdate && !SITE.shell.includes(url)) || (await store.match(url))) continue;
    await store.put(url, (await caches.match(url)) ?? (await fetchWhole(new Request(url, { integrity }))));
  }
  await store.put(PAGE, new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

async function activate() {
  // The version before stays, for a page that is still running it.
  const others = (await caches.keys()).filter((name) => name.startsWith(STORE_PREFIX) && name !== STORE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const client of await worker.clients.matchAll()) client.postMessage({ version: SITE.version });
}

/**
 * @param {Request} request
 * @param {string} address
 */
async function answer(request, address) {
  const stored = await caches.match(address, address === PAGE ? { cacheName: STORE } : {});
  return stored ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.source?.postMessage({ version: SITE.version }));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && (address === PAGE || address.startsWith(`${PAGE}app-`)))
    event.respondWith(answer(event.request, address));
});
