// Part of the service worker. `self.release` is written by web/build/words-plugin.ts.

const wordsCache = () => caches.open(`words ${self.registration.scope}`);
const wordsIn = (url) =>
  /\/assets\/words-(?<release>\w+)\.(?<language>[\w-]+)\.(?<part>\w+)\.json$/.exec(url)?.groups;
const wordsUrl = (language, part) => `assets/words-${self.release.id}.${language}.${part}.json`;

async function keptLanguages() {
  const kept = (await (await wordsCache()).keys()).map(({ url }) => wordsIn(url)?.language);
  return self.release.languages.filter((language) => kept.includes(language));
}

/** A release from before there were languages has kept none. */
async function renewWords() {
  const kept = await keptLanguages();
  const urls = (kept.length > 0 ? kept : ["en"]).flatMap((own) => [
    wordsUrl(own, "first"),
    wordsUrl(own, "more"),
  ]);
  await (await wordsCache()).addAll(urls);
}

async function dropOldWords() {
  const cache = await wordsCache();
  for (const { url } of await cache.keys())
    if (wordsIn(url)?.release !== self.release.id) await cache.delete(url);
}

const patienceMs = 3000;

/** Rejects if the server is down, whether that shows as no connection, as a proxy's error or as no answer. */
async function fetchFromLiveServer(request) {
  const silence = new Promise((resolve) => setTimeout(resolve, patienceMs));
  const response = await Promise.race([fetch(request), silence]);
  if (!response || response.status >= 500) throw new Error("The server is down.");
  return response;
}

async function answerWithWords(request, part) {
  const cache = await wordsCache();
  try {
    return (await cache.match(request, { ignoreVary: true })) ?? (await fetchFromLiveServer(request));
  } catch {
    const [language] = await keptLanguages();
    return (await cache.match(wordsUrl(language, part), { ignoreVary: true })) ?? Response.error();
  }
}

/** Offline, a page with an address of its own is opened by the link that it stands for. */
function linkFor(url) {
  const { origin, pathname, search, searchParams } = new URL(url);
  const [, language, path] = new RegExp(`^(?:(${self.release.languages.join("|")})/)?(.*)`).exec(
    (origin + pathname).slice(self.registration.scope.length).replace(/index\.html$/, ""),
  );
  const link = self.release.pages[path] ?? (language && !path && (search || "?"));
  const wanted = searchParams.get("lang") ?? language;
  return link && wanted ? `${link}&lang=${encodeURIComponent(wanted)}` : link;
}

self.addEventListener("install", (event) => event.waitUntil(renewWords()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldWords()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const words = wordsIn(request.url);
  const link = request.mode === "navigate" && linkFor(request.url);
  if (words?.release === self.release.id) event.respondWith(answerWithWords(request, words.part));
  if (link)
    event.respondWith(
      fetchFromLiveServer(request).catch(() => Response.redirect(self.registration.scope + link)),
    );
});
