/**
 * The offline copy. It holds only the files that the build lists, each checked against its hash,
 * so it can hold no private reply, and no page from a proxy or a captive portal.
 */
import { createStore, get, set } from 'idb-keyval'
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching'
import { awaitLull } from './lull.worker'

declare const self: ServiceWorkerGlobalScope

const CACHE = 'cardhall-client'
const PAGE = '/index.html'
/** Few enough to leave most of a slow link, and of HTTP/1.1's six connections, to the game. */
const DOWNLOADS_AT_ONCE = 2
const OLDER_PAGES = 'olderPages'

/** There is no list under `make dev`. */
const files = (self.__WB_MANIFEST ?? []) as PrecacheEntry[]
const precache = new PrecacheController({
  cacheName: CACHE,
  plugins: [{ requestWillFetch: ({ request }) => awaitLull().then(() => request) }],
})
precache.addToCacheList(files)
const notes = createStore('cardhall-worker', 'notes')

let filling: Promise<void> | undefined

/** Fetches whatever is missing. */
export function fillCopy(event: ExtendableEvent): Promise<void> {
  return (filling ??= fill(event).finally(() => (filling = undefined)))
}

async function fill(event: ExtendableEvent) {
  async function keep({ url, integrity, revision }: PrecacheEntry) {
    // An asset that the page has loaded comes from the browser's own cache.
    const request = new Request(url, { integrity, cache: revision ? 'no-cache' : 'default' })
    const params = { cacheKey: precache.getCacheKeyForURL(url), integrity }
    await Promise.all(precache.strategy.handleAll({ event, request, params }))
  }
  async function keepEach(queue: PrecacheEntry[]) {
    for (let file = queue.shift(); file; file = queue.shift()) await keep(file)
  }

  const assets = files.filter(({ url }) => url !== PAGE)
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, () => keepEach(assets)))
  // Last, so that a copy that has the page is whole.
  await keepEach(files.filter(({ url }) => url === PAGE))
}

export const keptPage = () => precache.matchPrecache(PAGE).catch(() => undefined)

/** Of this client or of an earlier one. Storage that fails must not keep a file from loading. */
export const keptAsset = ({ url }: Request) =>
  caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined)

async function openPages(): Promise<string[]> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true })
  return pages.map(({ id }) => id)
}

/** A page that is open when a worker takes over may run an earlier client. */
export const noteOpenPages = async () => set(OLDER_PAGES, await openPages(), notes)

/** Deletes earlier clients' files, which the server no longer has, once no page can need them. */
export async function pruneCopy(event: ExtendableEvent): Promise<void> {
  const older = (await get<string[]>(OLDER_PAGES, notes)) ?? []
  const isInUse = (await openPages()).some((id) => older.includes(id))
  // The next worker fills the same cache.
  const { installing, waiting } = self.registration
  if (!isInUse && !installing && !waiting) await precache.activate(event)
}
