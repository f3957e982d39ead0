/** Browsers used to hold whole decks. Each becomes a draft, which is then sent like any other. */
import { load, remove, save } from '@/shared/platform/storage'
import { sidesOf, type Grid } from '../../setup/config'
import { BLANK, contentIn, isContent, type Content } from '../deck'
import { draftsKey, storedDrafts, type Draft } from './drafts'

const DECKS = 'memory.decks'
const editKey = (id: string) => `draft.deck.${id}`

/** What the editor stored of a deck that was being changed. */
function editIn(stored: unknown): Content | null {
  const { name, pairs, grid, seconds } = Object(stored)
  const flip_back_delay_ms = Number(seconds) * 1000
  const content = { ...BLANK, name, pairs, ...sidesOf(String(grid) as Grid), flip_back_delay_ms }
  return isContent(content) ? content : null
}

/** A deck's old id is its draft's key, so the server makes it once however often it is sent. */
export function migrateDecks(owner: string): void {
  const stored = load<unknown>(DECKS, [])
  const drafts = new Map<string, Draft>()
  const oldKeys = [DECKS, editKey('new')]

  for (const ruleSet of Array.isArray(stored) ? stored : []) {
    const { id: key } = Object(ruleSet)
    if (typeof key !== 'string') continue
    const content = editIn(load(editKey(key), null)) ?? contentIn(ruleSet)
    if (content) drafts.set(key, { key, revision: null, content })
    oldKeys.push(editKey(key))
  }
  const begun = load<{ id?: unknown } | null>(editKey('new'), null)
  const content = editIn(begun)
  if (content && typeof begun?.id === 'string') {
    drafts.set(begun.id, { key: begun.id, revision: null, content, isUnfinished: true })
  }
  if (drafts.size === 0) return

  const known = storedDrafts(owner)
  for (const { key } of known) drafts.delete(key)
  // The old values go first, since storage may have no room for both.
  const oldValues = oldKeys.map((key) => load(key, null))
  for (const key of oldKeys) remove(key)
  if (!save(draftsKey(owner), [...known, ...drafts.values()])) {
    oldKeys.forEach((key, index) => save(key, oldValues[index]))
  }
}
