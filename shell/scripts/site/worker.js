// Serves the site from the device. A version is stored whole or not at all, and only then replaces the last.
// VERSION and GROUPS, each page's files, are put before this by linnet_cli/writers/site.py.
const HOME = registration.scope, OURS = `linnet ${HOME} `, CURRENT = OURS + VERSION;
const PAGES = { "": "index.html", play: "play.html" }; // As some hosts name them.

async function fetched(name, cache) {
  const response = await fetch(`${name}?${VERSION}`, { cache });
  const content = await response.blob();
  // A host may be half way through being updated.
  if (!response.ok || (/\.(html|js|webmanifest)$/.test(name) && !(await content.text()).includes(VERSION))) throw Error(name);
  return new Response(content, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

async function store(group) {
  const cache = await caches.open(CURRENT);
  if (await cache.match(GROUPS[group].at(-1))) return;
  // The browser may still hold what the host gave it then.
  const files = await Promise.all(GROUPS[group].map((name) => fetched(name, "default").catch(() => fetched(name, "reload"))));
  for (const [place, file] of files.entries()) await cache.put(GROUPS[group][place], file);
}

async function install() {
  await store("player");
  if (await caches.match("index.html")) await store("maker");
  await skipWaiting();
}

async function activate() {
  // 1.2's "pages" are the only list of the games that were opened with it. Home takes them over.
  const isStale = (name) => name.startsWith(OURS) && !name.startsWith(CURRENT) && !name.endsWith(" pages");
  for (const name of (await caches.keys()).filter(isStale)) await caches.delete(name);
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(store(event.data).then(() => event.source.postMessage("stored"))));
addEventListener("fetch", (event) => {
  const path = event.request.url.slice(HOME.length).split(/[?#]/)[0], name = PAGES[path] ?? path;
  if (event.request.method !== "GET" || !event.request.url.startsWith(HOME) || !Object.values(GROUPS).flat().includes(name)) return;
  const served = caches.match(name, { cacheName: CURRENT }).then((found) => found ?? fetch(event.request));
  // A pupil's device has no maker to show offline.
  event.respondWith(name === "index.html" ? served.catch(() => Response.redirect(`${HOME}play.html`)) : served);
});
