import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { ApiError } from '@/shared/api/http'
import type { Routes } from '@/shared/api/routes'
import { load, remove, save } from '@/shared/platform/storage'
import { privateStorage } from '@/shared/platform/storage/private'
import { useSession } from '@/shared/session'
import { useNotice } from '@/shared/ui/notice'
import { draftsKey, storedDrafts } from './drafts'
import { createLibrary, type Library } from './library'
import { migrateDecks } from './migration'

/** Owns what is made before anyone has signed in, until someone does. */
const NOBODY = 'nobody'
/** Pages that follow each other need not each ask the server. */
const FRESH_MS = 5000

/** The drafts move at once, and the rest by the time that this settles. */
async function handOver(owner: string) {
  const drafts = storedDrafts(NOBODY)
  if (drafts.length > 0) {
    remove(draftsKey(NOBODY))
    const isStored = save(draftsKey(owner), [...storedDrafts(owner), ...drafts])
    if (!isStored) save(draftsKey(NOBODY), drafts)
  }
  const [from, to] = [privateStorage(NOBODY), privateStorage(owner)]
  for (const key of await from.keys()) {
    await to.set(key, await from.get(key))
    await from.remove(key)
  }
}

/** The library of whoever is signed in. It changes with them, so do not hold on to it. */
export const useDecks = defineStore('memoryDecks', () => {
  const session = useSession()
  const notice = useNotice()

  function open(owner: string): Library {
    /** Neither a request nor its reply may cross to the next user. */
    function checkOwner() {
      if (session.userId !== owner) throw new ApiError(401, 'unauthorized')
    }
    async function call<Reply>(work: (routes: Routes) => Promise<Reply>) {
      checkOwner()
      const reply = await session.call(work)
      checkOwner()
      return reply
    }
    const hadDecks = !!load('memory.decks', null)
    migrateDecks(owner)
    const handedOver = owner === NOBODY ? undefined : handOver(owner)
    const onMerged = () => notice.instruct('decks.merged')
    const opened = createLibrary(owner, { call, onMerged }, handedOver)
    // The setup page's choice used to name a deck too.
    const key = load('memory.faces', '')
    if (hadDecks && opened.drafts.find(key)) opened.choose({ key })
    return opened
  }

  const library = shallowRef(open(session.userId ?? NOBODY))
  /** The key in the editor, whose half-typed words are not sent unasked. */
  const editing = shallowRef<string | null>(null)
  let syncedAt = -Infinity
  let syncing: Promise<boolean> | null = null
  let signingIn: Promise<unknown> | null = null

  watch(
    () => session.userId,
    (userId) => {
      const last = library.value
      last.drafts.flush()
      last.pictures.close()
      library.value = open(userId ?? NOBODY)
      if (last.owner === NOBODY && last.chosen.value) library.value.choose(last.chosen.value)
      syncedAt = -Infinity
    },
    { flush: 'sync' },
  )
  watch(library, () => sync())

  /** Someone with a link, or with a deck to save, is asked for nothing, not even a name. */
  async function signedIn(): Promise<Library> {
    if (!session.user) await (signingIn ??= session.signIn().finally(() => (signingIn = null)))
    return library.value
  }

  /** False if it could not catch up with the server. */
  const sync = () => (syncing ??= syncOnce().finally(() => (syncing = null)))

  async function syncOnce(): Promise<boolean> {
    // Only someone who has asked to save is made a guest.
    const isWanted = session.token || library.value.hasFailures()
    if (!isWanted || performance.now() - syncedAt < FRESH_MS) return true
    try {
      if (!session.token) await signedIn()
      else if (!session.user) await session.restore()
      await library.value.sync(() => editing.value && library.value.keyOf(editing.value))
      syncedAt = performance.now()
      return true
    } catch {
      // This device's copies serve meanwhile, and each draft says why it is not saved.
      return false
    }
  }

  const flush = () => library.value.drafts.flush()
  useEventListener(document, 'visibilitychange', flush)
  useEventListener('pagehide', flush)
  useEventListener('storage', ({ key }) => {
    if (key?.endsWith(draftsKey(library.value.owner))) void library.value.reload()
  })
  useEventListener('online', () => {
    syncedAt = -Infinity
    void sync()
  })

  return {
    library,
    editing,
    signedIn,
    sync,
    /** Sends a deck's edits, if it has any. */
    async save(key: string) {
      if (!library.value.drafts.find(library.value.keyOf(key))) return
      try {
        await (await signedIn()).save(key)
      } catch (error) {
        library.value.noteFailure(key, error)
        throw error
      }
    },
  }
})
