/** Pictures by id: from memory, or else from this device, or else from the server. */
import { shallowReactive } from 'vue'
import { ApiError } from '@/shared/api/http'
import { randomId } from '@/shared/api/transport'
import { UNSENT, type PrivateStorage } from '@/shared/platform/storage/private'
import { fetchPicture } from './api'

/** Safari's private tabs cannot store a `Blob`. A string is the id that the picture now has. */
type Stored = { bytes: ArrayBuffer; type: string } | string

const SENT = 'picture/'
const FETCHED_AT_ONCE = 3

/** No id of the server's has a colon. */
export const isUnsent = (id: string) => id.startsWith('new:')

const keyOf = (id: string) => (isUnsent(id) ? UNSENT : SENT) + id

export function createPictures(storage: PrivateStorage, handedOver?: Promise<void>) {
  /** Null for a picture that cannot be had. */
  const urls = shallowReactive(new Map<string, string | null>())
  const loading = new Map<string, Promise<Blob | null>>()
  const deleted = new Set<string>()
  /** What this page has touched, which an undo or a game under way may still need. */
  const inUse = new Set<string>()
  let isClosed = false

  async function store(id: string, picture: Blob) {
    inUse.add(id)
    const stored: Stored = { bytes: await picture.arrayBuffer(), type: picture.type }
    return !isClosed && storage.set(keyOf(id), stored)
  }

  async function find(id: string): Promise<Blob | null> {
    await handedOver
    const stored = (await storage.get<Stored>(keyOf(id))) ?? (await storage.get<Stored>(SENT + id))
    if (typeof stored === 'string') return read(stored)
    if (stored) return new Blob([stored.bytes], { type: stored.type })
    if (isUnsent(id) || deleted.has(id)) return null
    try {
      const picture = await fetchPicture(id)
      await store(id, picture)
      return picture
    } catch (error) {
      if (error instanceof ApiError && error.status === 404) deleted.add(id)
      return null
    }
  }

  function read(id: string): Promise<Blob | null> {
    const picture = loading.get(id) ?? find(id).finally(() => loading.delete(id))
    loading.set(id, picture)
    return picture
  }

  /** Puts the picture in `urls`. */
  async function show(id: string) {
    inUse.add(id)
    if (urls.get(id)) return
    const picture = await read(id)
    if (!urls.get(id)) urls.set(id, picture && URL.createObjectURL(picture))
  }

  async function forEach(ids: readonly string[], work: (id: string) => Promise<unknown>) {
    const left = ids.values()
    const worker = async () => {
      for (const id of left) if (!isClosed) await work(id)
    }
    await Promise.all(Array.from({ length: FETCHED_AT_ONCE }, worker))
  }

  function hide(id: string) {
    URL.revokeObjectURL(urls.get(id) ?? '')
    urls.delete(id)
    inUse.delete(id)
  }

  return {
    urls,
    read,
    show,
    /** Makes them ready to show at once. */
    preload: (ids: readonly string[]) => forEach(ids, show),

    /** Makes sure that this device has them. */
    async keep(ids: readonly string[]) {
      const kept = new Set(await storage.keys())
      await forEach(
        ids.filter((id) => !kept.has(keyOf(id))),
        read,
      )
    },

    async add(picture: Blob) {
      const id = `new:${randomId()}`
      return { id, isStored: await store(id, picture) }
    },

    /** For a picture that the server has given a new id. A game under way may have the old one. */
    async rename(id: string, newId: string) {
      const picture = await read(id)
      if (!picture) return
      await store(newId, picture)
      if (urls.get(id)) urls.set(newId, URL.createObjectURL(picture))
      if (!isUnsent(id)) return
      await storage.set(SENT + id, newId)
      await storage.remove(keyOf(id))
    },

    /** Erases all but the `needed` ones. Those of a deleted deck are `released` by this page too. */
    async prune(needed: () => Set<string>, released: readonly string[] = []) {
      const keys = [...(await storage.keys(SENT)), ...(await storage.keys(UNSENT))]
      const kept = needed()
      for (const id of released) if (!kept.has(id)) hide(id)
      for (const key of keys) {
        const id = key.slice(key.indexOf('/') + 1)
        if (kept.has(id) || inUse.has(id)) continue
        const renamed = isUnsent(id) && (await storage.get<Stored>(key))
        if (typeof renamed !== 'string' || !kept.has(renamed)) await storage.remove(key)
      }
    },

    close() {
      isClosed = true
      for (const id of [...urls.keys()]) hide(id)
    },
  }
}

export type Pictures = ReturnType<typeof createPictures>
