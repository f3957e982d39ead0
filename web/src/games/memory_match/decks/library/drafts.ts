/** Edits that the server does not have yet. `localStorage` takes them even as a page closes. */
import { shallowRef } from 'vue'
import { load, save } from '@/shared/platform/storage'
import { unsentKey } from '@/shared/platform/storage/private'
import { isContent, type Content } from '../deck'

export interface Draft {
  /** The deck's id. For a new deck, the `request_id` that will make it. */
  key: string
  /** The revision that it was begun from, or null for a new deck. */
  revision: number | null
  /** As typed, with any empty rows and faults. */
  content: Content
  /** "New deck" goes back to it. */
  isUnfinished?: boolean
}

/** Storing a long deck at each keystroke would make typing slow. */
const STORE_AFTER_MS = 400

export const draftsKey = (owner: string) => unsentKey(owner, 'decks')

function isDraft(value: unknown): value is Draft {
  const { key, revision, content } = Object(value)
  const isBased = revision === null || Number.isInteger(revision)
  return typeof key === 'string' && isBased && isContent(content)
}

export function storedDrafts(owner: string): Draft[] {
  const stored = load<unknown>(draftsKey(owner), [])
  return Array.isArray(stored) ? stored.filter(isDraft) : []
}

export function createDrafts(owner: string) {
  const all = shallowRef(storedDrafts(owner))
  /** False while the drafts would not outlive the page. */
  const areStored = shallowRef(true)
  const changed = new Map<string, Draft | null>()
  let timer: ReturnType<typeof setTimeout> | undefined

  const withChanges = (drafts: Draft[]) => [
    ...drafts.filter(({ key }) => !changed.has(key)),
    ...[...changed.values()].flatMap((draft) => draft ?? []),
  ]

  /** Starts from storage, which other tabs share. */
  function flush() {
    clearTimeout(timer)
    if (changed.size === 0) return
    areStored.value = save(draftsKey(owner), withChanges(storedDrafts(owner)))
    changed.clear()
  }

  function change(key: string, draft: Draft | null) {
    changed.set(key, draft)
    all.value = withChanges(all.value)
    clearTimeout(timer)
    timer = setTimeout(flush, STORE_AFTER_MS)
  }

  return {
    all,
    areStored,
    flush,
    find: (key: string) => all.value.find((draft) => draft.key === key),
    put: (draft: Draft) => change(draft.key, draft),
    remove: (key: string) => change(key, null),
    /** Catches up with another tab. */
    reload: () => void (all.value = withChanges(storedDrafts(owner))),
  }
}

export type Drafts = ReturnType<typeof createDrafts>
