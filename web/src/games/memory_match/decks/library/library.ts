/** One user's decks: the server's, as this device last saw them, under any edits not yet sent. */
import { computed, shallowReactive, shallowRef } from 'vue'
import { ApiError } from '@/shared/api/http'
import type { Routes } from '@/shared/api/routes'
import { randomId } from '@/shared/api/transport'
import type { User } from '@/shared/api/types'
import { privateStorage } from '@/shared/platform/storage/private'
import { createWorkQueue } from '@/shared/platform/task'
import type { Grid } from '../../setup/config'
import type { Side } from '../../types'
import { contentIn, contentOf, faultOf, finished, picturesIn } from '../deck'
import type { Content, Deck } from '../deck'
import { caughtUp, withRound, type Round } from '../play/progress'
import { deckRoutes, isOldLink, type DeckRoutes } from './api'
import { createCache } from './cache'
import { createDrafts } from './drafts'
import { createPictures } from './pictures'
import { send } from './send'

export interface Listed {
  key: string
  name: string
  pairCount: number
  cover?: Side
  maker: User | null
  isMine: boolean
  state: 'saved' | 'unsent' | 'unfinished'
}

/** The deck that the setup page deals, with a board that is not its maker's if one was chosen. */
export interface Chosen {
  key: string
  grid?: Grid
}

export interface Host {
  /** Calls the server as the library's owner. */
  call<Reply>(work: (routes: Routes) => Promise<Reply>): Promise<Reply>
  onMerged(): void
}

const isGone = (error: unknown) => error instanceof ApiError && /_not_found$/.test(error.code)

/** `handedOver` settles once what was done here before signing in has become the owner's. */
export function createLibrary(owner: string, host: Host, handedOver?: Promise<void>) {
  const storage = privateStorage(owner)
  const drafts = createDrafts(owner)
  const cache = createCache(storage)
  const pictures = createPictures(storage, handedOver)
  const enqueue = createWorkQueue()
  const ask = <Reply>(work: (routes: DeckRoutes) => Promise<Reply>) =>
    host.call((routes) => work(deckRoutes(routes)))

  const moved = shallowReactive(new Map<string, string>())
  /** Why each draft was not saved at the last try. */
  const failures = shallowReactive(new Map<string, unknown>())
  const chosen = shallowRef<Chosen | null>(null)
  const isReady = shallowRef(false)

  const ready = (async () => {
    await handedOver
    await cache.readEntries()
    for (const { id, firstKey } of cache.entries.values()) if (firstKey) moved.set(firstKey, id)
    chosen.value ??= (await storage.get<Chosen>('chosen')) ?? null
    if (chosen.value) await cache.read(keyOf(chosen.value.key))
    isReady.value = true
  })()

  /** What a deck goes by now. Pages and games may hold an earlier key. */
  function keyOf(key: string): string {
    const next = moved.get(key)
    return next && !drafts.find(key) ? keyOf(next) : key
  }

  /** As its editor shows it. */
  const typed = (key: string): Content | undefined =>
    drafts.find(keyOf(key))?.content ?? cache.copies.get(keyOf(key))

  /** As it is played: with its edits, unless they have a fault. */
  function find(anyKey: string): Deck | undefined {
    const key = keyOf(anyKey)
    const [draft, copy] = [drafts.find(key), cache.copies.get(key)]
    const edited = draft && finished(draft.content)
    const content = edited && !faultOf(edited.pairs) ? edited : copy
    const maker = copy?.maker ?? null
    const id = draft?.revision === null ? null : key
    return (
      content && { ...contentOf(content), key, id, maker, isMine: !!draft || maker?.id === owner }
    )
  }

  const all = computed((): Listed[] => {
    const edited = drafts.all.value.map(({ key, content }): Listed => {
      const { name, pairs } = finished(content)
      const state = faultOf(pairs) ? 'unfinished' : 'unsent'
      const cover = pairs[0]?.[0] || undefined
      return { key, name, pairCount: pairs.length, cover, maker: null, isMine: true, state }
    })
    const others = [...cache.entries.values()]
      .filter(({ id }) => !drafts.find(id))
      .sort((a, b) => b.touchedAt - a.touchedAt)
      .map(({ id, name, pairCount, maker, copy }): Listed => {
        const isMine = maker?.id === owner
        return { key: id, name, pairCount, cover: copy?.cover, maker, isMine, state: 'saved' }
      })
    return [...edited.reverse(), ...others]
  })

  const neededPictures = () =>
    new Set([
      ...[...cache.entries.values()].flatMap(({ copy }) => copy?.pictures ?? []),
      ...drafts.all.value.flatMap(({ content }) => picturesIn(content.pairs)),
    ])

  function choose(choice: Chosen | null) {
    chosen.value = choice
    void storage.set('chosen', choice)
  }

  /** From this device only. */
  async function forget(anyKey: string) {
    const key = keyOf(anyKey)
    const released = [
      ...(cache.entries.get(key)?.copy?.pictures ?? []),
      ...picturesIn(typed(key)?.pairs ?? []),
    ]
    if (chosen.value && keyOf(chosen.value.key) === key) choose(null)
    drafts.remove(key)
    drafts.flush()
    await cache.remove(key)
    await pictures.prune(neededPictures, released)
  }

  async function fetchCopy(id: string) {
    if (isOldLink(id)) {
      const content = contentIn(await host.call((routes) => routes.rules(id)))
      if (!content) throw new ApiError(404, 'rules_not_found')
      return cache.put({ ...content, id, maker: null, revision: 1, pair_ids: [] })
    }
    const deck = await ask((routes) => routes.read(id))
    // A draft's merge needs the copy that it was begun from.
    if (!drafts.find(id) || !cache.copies.has(id)) await cache.put(deck)
  }

  /** Brings this device's copy up to date, and forgets a deck that has been deleted. */
  async function refresh(id: string, knownRevision?: number) {
    const draft = drafts.find(id)
    if (draft && (draft.revision === null || cache.copies.has(id))) return
    const held = cache.entries.get(id)?.copy?.revision
    if (held && isOldLink(id)) return
    try {
      const latest = held && (knownRevision ?? (await ask((routes) => routes.summary(id))).revision)
      if (!held || latest !== held) await fetchCopy(id)
    } catch (error) {
      if (isGone(error) && !drafts.find(id)) await forget(id)
      throw error
    }
    void pictures.keep(cache.entries.get(id)?.copy?.pictures ?? [])
  }

  /** From this device, so that `find` has it. */
  async function read(key: string) {
    await ready
    await cache.read(keyOf(key))
  }

  /** From the server, with the owner's progress. */
  async function fetchOnce(key: string) {
    await read(key)
    const id = keyOf(key)
    // The browser may have kept its entry but not the deck.
    if (cache.entries.get(id)?.copy && !cache.copies.has(id)) await fetchCopy(id)
    await refresh(id)
    if (!cache.copies.get(id)?.maker) return
    const counts = await ask((routes) => routes.progress(id))
    const copy = cache.copies.get(id)
    if (copy) await cache.putProgress(id, caughtUp(cache.progress.get(id), copy, counts))
  }

  const fetching = new Map<string, Promise<void>>()

  /** Several parts of a page may ask at once. */
  function fetchLatest(key: string) {
    const work = fetching.get(key) ?? fetchOnce(key).finally(() => fetching.delete(key))
    fetching.set(key, work)
    return work
  }

  function onMoved(key: string, newKey: string) {
    moved.set(key, newKey)
    const progress = cache.progress.get(key)
    if (progress) void cache.putProgress(newKey, progress).then(() => cache.remove(key))
  }

  /** Rejects if the server did not take it. The draft then stays, to be sent again. */
  const save = (key: string) =>
    enqueue(async () => {
      await read(key)
      try {
        await send(keyOf(key), { drafts, cache, pictures, ask, onMoved, onMerged: host.onMerged })
        failures.delete(keyOf(key))
      } finally {
        drafts.flush()
      }
    })

  const noteFailure = (key: string, error: unknown) => failures.set(keyOf(key), error)

  /** Sends every draft but `except`, and catches up with the server. */
  async function sync(except: () => string | null) {
    await ready
    for (const { key } of drafts.all.value) {
      if (key !== except() || failures.has(key))
        await save(key).catch((error: unknown) => noteFailure(key, error))
    }
    const mine = await ask((routes) => routes.list())
    const revisions = new Map(mine.map(({ id, revision }) => [id, revision]))
    await Promise.all(mine.map(cache.list))
    for (const { id, copy } of [...cache.entries.values()]) {
      if (!copy && revisions.has(id)) continue
      await refresh(id, revisions.get(id)).catch((error: unknown) => {
        if (!isGone(error)) throw error
      })
    }
    await pictures.prune(neededPictures)
  }

  function edit(anyKey: string, content: Content, isUnfinished?: boolean) {
    const key = keyOf(anyKey)
    const draft = drafts.find(key)
    const revision = draft ? draft.revision : (cache.copies.get(key)?.revision ?? null)
    drafts.put({
      key,
      revision,
      content,
      ...(isUnfinished && revision === null && { isUnfinished }),
    })
  }

  /** Gives the key of a new deck, which is not yet sent. */
  function add(content: Content): string {
    const key = randomId()
    edit(key, contentOf(content))
    drafts.flush()
    return key
  }

  const remove = (key: string) =>
    enqueue(async () => {
      if (drafts.find(keyOf(key))?.revision !== null) {
        await ask((routes) => routes.remove(keyOf(key))).catch((error: unknown) => {
          if (!isGone(error)) throw error
        })
      }
      await forget(key)
    })

  async function noteRound(anyKey: string, round: Round) {
    await read(anyKey)
    const key = keyOf(anyKey)
    if (typed(key)) await cache.putProgress(key, withRound(cache.progress.get(key), round))
  }

  return {
    owner,
    drafts,
    pictures,
    ready,
    isReady,
    all,
    chosen,
    choose,
    keyOf,
    typed,
    find,
    read,
    fetchLatest,
    sync,
    edit,
    add,
    save,
    remove,
    forget,
    noteRound,
    ask,
    noteFailure,
    hasFailures: () => failures.size > 0,
    failureOf: (key: string) => failures.get(keyOf(key)),
    progressOf: (key: string) => cache.progress.get(keyOf(key)),
    /** Catches up with another tab. */
    async reload() {
      await cache.readEntries()
      for (const { id, firstKey, copy } of cache.entries.values()) {
        const isNew = firstKey && !moved.has(firstKey)
        if (isNew || cache.copies.has(id)) await cache.read(id, copy?.revision)
        if (isNew) moved.set(firstKey, id)
      }
      drafts.reload()
    },
  }
}

export type Library = ReturnType<typeof createLibrary>
