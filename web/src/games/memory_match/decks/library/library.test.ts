// @vitest-environment happy-dom
/** What the browser tests cannot time: replies that are lost, or overtaken by typing. */
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { ApiError } from '@/shared/api/http'
import type { Routes } from '@/shared/api/routes'
import { eraseAllBut, load, save } from '@/shared/platform/storage'
import { erasePrivateOf } from '@/shared/platform/storage/private'
import type { Pair } from '../../types'
import { BLANK, type Content } from '../deck'
import { storedDrafts } from './drafts'
import { createLibrary } from './library'
import { migrateDecks } from './migration'

const ANN = 'ann'
const pairsOf = (text: string) => text.split(' ').map((pair) => [...pair] as Pair)
const words = (text: string): Content => ({ ...BLANK, name: 'Pets', pairs: pairsOf(text) })

/** Makes and edits decks as the server does. `beforeReply` runs once, after a write. */
function fakeServer() {
  const decks = new Map<string, Content & { id: string; revision: number }>()
  const server = { decks, beforeReply: undefined as (() => void) | undefined }
  const reply = (id: string) => ({ ...decks.get(id), maker: { id: ANN }, pair_ids: [] })

  async function post(path: string, body: Content & { request_id?: string; revision?: number }) {
    const { request_id, revision, ...content } = body
    const id = path.split('/')[2] ?? `id-${request_id}`
    const stored = decks.get(id)
    if (revision && !stored) throw new ApiError(404, 'deck_not_found')
    if (revision && revision !== stored?.revision) throw new ApiError(409, 'deck_changed')
    if (revision || !stored) decks.set(id, { ...content, id, revision: (revision ?? 0) + 1 })
    const { beforeReply } = server
    server.beforeReply = undefined
    beforeReply?.()
    return reply(id)
  }
  const routes = { post, get: async (path: string) => reply(path.split('/')[2] ?? '') }
  const open = () =>
    createLibrary(ANN, { call: (work) => work(routes as unknown as Routes), onMerged() {} })
  const allPairs = () => [...decks.values()].map(({ pairs }) => pairs)
  return Object.assign(server, { open, allPairs })
}

beforeEach(async () => {
  eraseAllBut([])
  await erasePrivateOf(ANN)
})
afterEach(() => vi.unstubAllGlobals())

it('makes one deck, with the later edits, when the first reply is lost', async () => {
  const server = fakeServer()
  const before = server.open()
  const key = before.add(words('a1 b2'))
  server.beforeReply = () => {
    throw new ApiError(0, 'network')
  }
  await expect(before.save(key)).rejects.toThrow('network')

  const reloaded = server.open()
  reloaded.edit(key, words('a1 b2 c3'))
  await reloaded.save(key)
  expect(server.allPairs()).toEqual([pairsOf('a1 b2 c3')])
  expect(storedDrafts(ANN)).toEqual([])
  expect(reloaded.find(key)).toMatchObject({ id: `id-${key}`, isMine: true })
})

it('keeps what is typed while a save is on its way', async () => {
  const server = fakeServer()
  const library = server.open()
  const key = library.add(words('a1 b2'))
  const halfTyped: Pair[] = [...pairsOf('a1 b2'), ['c', '']]
  server.beforeReply = () => library.edit(key, { ...words('a1'), pairs: halfTyped })
  await library.save(key)
  expect(server.allPairs()).toEqual([pairsOf('a1 b2')])
  expect(storedDrafts(ANN)).toMatchObject([{ revision: 1, content: { pairs: halfTyped } }])
})

it('makes a new deck of edits to one that was deleted elsewhere', async () => {
  const server = fakeServer()
  const library = server.open()
  const key = library.add(words('a1 b2'))
  await library.save(key)
  server.decks.clear()
  library.edit(key, words('a1 b2 c3'))
  await library.save(key)
  expect(server.allPairs()).toEqual([pairsOf('a1 b2 c3')])
  expect(library.all.value).toMatchObject([{ pairCount: 3, state: 'saved' }])
})

const config = { faces: pairsOf('a1 b2 c3'), grid_cols: 3, grid_rows: 2, flip_back_delay_ms: 5000 }
const OLD_DECKS = [
  { id: 'one', name: '长'.repeat(100), config },
  { id: 'two', name: 'Two', config },
  null,
]

it('moves the decks and drafts of earlier releases whole, and only once', async () => {
  const edit = { name: 'Edited', pairs: [['x', '']], grid: '4×4', seconds: '3' }
  save('memory.decks', OLD_DECKS)
  save('draft.deck.two', { ...edit, id: 'two', pairs: [...config.faces, ['x', '']] })
  save('draft.deck.new', { ...edit, id: 'three' })
  migrateDecks(ANN)
  migrateDecks(ANN)
  const { faces: pairs, ...board } = config
  expect(storedDrafts(ANN)).toMatchObject([
    { key: 'one', content: { name: '长'.repeat(100), pairs, ...board } },
    {
      key: 'two',
      content: { pairs: [...pairs, ['x', '']], grid_cols: 4, flip_back_delay_ms: 3000 },
    },
    { key: 'three', isUnfinished: true, content: { pairs: [['x', '']] } },
  ])
  expect(load('memory.decks', null)).toBeNull()

  // A tab with the earlier release writes its deck back after this one has sent and changed it.
  const server = fakeServer()
  const library = server.open()
  await library.save('one')
  library.edit('one', words('a1 b2 c3 d4'))
  await library.save('one')
  save('memory.decks', OLD_DECKS.slice(0, 1))
  migrateDecks(ANN)
  await server.open().save('one')
  expect(server.allPairs()).toEqual([pairsOf('a1 b2 c3 d4')])
})

it('leaves the old decks in place if storage has no room for the new form', () => {
  const stored = new Map([['cardhall.memory.decks', JSON.stringify(OLD_DECKS)]])
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => stored.get(key) ?? null,
    removeItem: (key: string) => stored.delete(key),
    setItem(key: string, value: string) {
      if (key.includes('unsent')) throw new Error('full')
      stored.set(key, value)
    },
  })
  migrateDecks(ANN)
  expect(stored.get('cardhall.memory.decks')).toBe(JSON.stringify(OLD_DECKS))
  expect(storedDrafts(ANN)).toHaveLength(2)
})
