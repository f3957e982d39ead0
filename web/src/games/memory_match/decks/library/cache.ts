/** This device's copies of what the server has. Only the list of them is read at the start. */
import { shallowReactive } from 'vue'
import type { User } from '@/shared/api/types'
import type { PrivateStorage } from '@/shared/platform/storage/private'
import type { Side } from '../../types'
import { picturesIn, type Content } from '../deck'
import type { Progress } from '../play/progress'
import type { Summary } from './api'

export interface Copy extends Content {
  id: string
  maker: User | null
  revision: number
  pair_ids: number[]
}

export interface Entry {
  id: string
  name: string
  maker: User | null
  pairCount: number
  /** When it was last changed or first opened, in seconds. */
  touchedAt: number
  /** The key that it had before the server gave it an id. */
  firstKey?: string
  /** Absent until the deck has been opened on this device. */
  copy?: { revision: number; cover?: Side; pictures: string[] }
}

const ENTRY = 'entry/'

export function createCache(storage: PrivateStorage) {
  const entries = shallowReactive(new Map<string, Entry>())
  const copies = shallowReactive(new Map<string, Copy>())
  const progress = shallowReactive(new Map<string, Progress>())

  async function readEntries() {
    const stored = await Promise.all((await storage.keys(ENTRY)).map(storage.get<Entry>))
    for (const entry of stored) if (entry) entries.set(entry.id, entry)
  }

  async function putEntry(entry: Entry) {
    const whole = { ...entries.get(entry.id), ...entry }
    if (JSON.stringify(whole) === JSON.stringify(entries.get(entry.id))) return
    entries.set(entry.id, whole)
    await storage.set(ENTRY + entry.id, whole)
  }

  return {
    entries,
    copies,
    progress,
    readEntries,

    /** Into memory, unless that has it at `revision` or later. */
    async read(key: string, revision = 1) {
      const isHeld = () => (copies.get(key)?.revision ?? 0) >= revision
      const [copy, counts] = await Promise.all([
        isHeld() ? undefined : storage.get<Copy>(`deck/${key}`),
        progress.has(key) ? undefined : storage.get<Progress>(`progress/${key}`),
      ])
      if (copy && !isHeld()) copies.set(key, copy)
      if (counts && !progress.has(key)) progress.set(key, counts)
    },

    list: ({ id, name, maker, pair_count, updated_at }: Summary) =>
      putEntry({ id, name, maker, pairCount: pair_count, touchedAt: updated_at }),

    /** It is in memory at once. */
    async put(copy: Copy & { updated_at?: number }, firstKey?: string) {
      const { id, name, maker, revision, pairs } = copy
      if (revision < (copies.get(id)?.revision ?? 0)) return
      copies.set(id, copy)
      await Promise.all([
        storage.set(`deck/${id}`, copy),
        putEntry({
          id,
          name,
          maker,
          pairCount: pairs.length,
          touchedAt: copy.updated_at ?? Date.now() / 1000,
          copy: { revision, cover: pairs[0]?.[0], pictures: picturesIn(pairs) },
          ...(firstKey && { firstKey }),
        }),
      ])
    },

    async putProgress(key: string, counts: Progress) {
      progress.set(key, counts)
      await storage.set(`progress/${key}`, counts)
    },

    async remove(key: string) {
      for (const map of [entries, copies, progress]) map.delete(key)
      await Promise.all([ENTRY, 'deck/', 'progress/'].map((kind) => storage.remove(kind + key)))
    },
  }
}

export type Cache = ReturnType<typeof createCache>
