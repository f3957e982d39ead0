import { ApiError } from '@/shared/api/http'
import { randomId } from '@/shared/api/transport'
import type { Pair, Side } from '../../types'
import { faceOf, faultOf, finished, isPicture, picturesIn, type Content } from '../deck'
import type { DeckRoutes, StoredDeck } from './api'
import type { Cache } from './cache'
import type { Draft, Drafts } from './drafts'
import { merged } from './merge'
import { isUnsent, type Pictures } from './pictures'

export interface SenderParts {
  drafts: Drafts
  cache: Cache
  pictures: Pictures
  ask<Reply>(work: (routes: DeckRoutes) => Promise<Reply>): Promise<Reply>
  /** A draft now goes by another key. */
  onMoved(key: string, newKey: string): void
  onMerged(): void
}

/** Each further try follows a reply that changed the draft, so only a fault could need more. */
const MOST_TRIES = 8

/** Sends a draft until the server has it, or it has a fault. Its maker may go on typing meanwhile. */
export async function send(firstKey: string, parts: SenderParts): Promise<void> {
  const { drafts, cache, pictures, ask } = parts
  let key = firstKey
  let hasUploadedAgain = false

  function update(change: (draft: Draft) => Partial<Draft>) {
    const draft = drafts.find(key)
    if (draft) drafts.put({ ...draft, ...change(draft) })
  }

  function move(newKey: string, revision: number | null) {
    const draft = drafts.find(key)
    drafts.remove(key)
    if (draft) drafts.put({ key: newKey, revision, content: draft.content })
    parts.onMoved(key, newKey)
    key = newKey
  }

  function swapPictures(newIds: Map<string, string>) {
    const isSwapped = (side: Side) => isPicture(side) && newIds.has(side.picture)
    const swapped = (side: Side) =>
      isPicture(side) ? { ...side, picture: newIds.get(side.picture) ?? side.picture } : side
    const swap = (pair: Pair) => (pair.some(isSwapped) ? (pair.map(swapped) as Pair) : pair)
    update(({ content }) => ({ content: { ...content, pairs: content.pairs.map(swap) } }))
  }

  async function upload(ids: string[]) {
    for (const id of ids) {
      const picture = await pictures.read(id)
      if (!picture) throw new ApiError(400, 'deck_picture')
      const { id: newId } = await ask((routes) => routes.upload(picture))
      await pictures.rename(id, newId)
      swapPictures(new Map([[id, newId]]))
    }
  }

  /** The server copies a picture that belongs to another deck. */
  async function followCopies(sent: Content, stored: StoredDeck) {
    const sides = stored.pairs.flat()
    const newIds = new Map<string, string>()
    sent.pairs.flat().forEach((side, index) => {
      const now = sides[index]
      const isCopy = now && isPicture(side) && isPicture(now) && now.picture !== side.picture
      if (isCopy) newIds.set(faceOf(side), faceOf(now))
    })
    if (newIds.size === 0) return
    swapPictures(newIds)
    for (const [id, newId] of newIds) await pictures.rename(id, newId)
  }

  async function store(draft: Draft, content: Content) {
    const { revision } = draft
    const stored = await ask((routes) =>
      revision === null ? routes.create(content, key) : routes.edit(key, content, revision),
    )
    // A repeated request gives the deck that the first one made, which may have had other content.
    const isAsSent = revision !== null || isAlike(content, stored)
    const isUntouched = drafts.find(key)?.content === draft.content
    const kept = cache.put(stored, revision === null ? key : undefined)
    if (revision === null) move(stored.id, isAsSent ? stored.revision : 1)
    else update(() => ({ revision: stored.revision }))
    if (isAsSent && isUntouched) drafts.remove(key)
    if (isAsSent) await followCopies(content, stored)
    await kept
  }

  async function mergeWithServer(revision: number | null) {
    await cache.read(key)
    const base = cache.copies.get(key)
    const theirs = await ask((routes) => routes.read(key))
    update(({ content }) => ({
      content: merged(base?.revision === revision ? base : undefined, content, theirs),
      revision: theirs.revision,
    }))
    await cache.put(theirs)
    parts.onMerged()
  }

  for (let tries = 1; ; tries++) {
    const toUpload = drafts.find(key)?.content
    if (!toUpload || faultOf(finished(toUpload).pairs)) return
    await upload(picturesIn(toUpload.pairs).filter(isUnsent))

    const draft = drafts.find(key)
    const content = draft && finished(draft.content)
    if (!content || faultOf(content.pairs)) return
    if (picturesIn(content.pairs).some(isUnsent)) continue
    try {
      await store(draft, content)
    } catch (error) {
      const code = error instanceof ApiError && tries < MOST_TRIES && error.code
      if (code === 'deck_changed') await mergeWithServer(draft.revision)
      else if (code === 'deck_not_found') {
        // It was deleted on another device. These edits become a new deck.
        const deletedId = key
        move(randomId(), null)
        await cache.remove(deletedId)
      } else if (code === 'deck_picture' && !hasUploadedAgain) {
        // The server drops a picture that no deck has had for a while, but this device has a copy.
        hasUploadedAgain = true
        const held = new Set(picturesIn(cache.copies.get(key)?.pairs ?? []))
        await upload(picturesIn(content.pairs).filter((id) => !held.has(id)))
      } else throw error
    }
    drafts.flush()
  }
}

/** The same, but for the ids of pictures. */
function isAlike(sent: Content, stored: Content): boolean {
  const outline = (content: Content) =>
    JSON.stringify(finished(content), (name, value) => (name === 'picture' ? '' : value))
  return outline(sent) === outline(stored)
}
