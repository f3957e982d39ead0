import { requestFile } from '@/shared/api/http'
import type { Routes } from '@/shared/api/routes'
import type { Wire } from '@/shared/api/types'
import type { Content } from '../deck'

export type Summary = Wire['DeckSummary']
export type StoredDeck = Wire['StoredDeck']
export type Play = Wire['DeckPlayed']
export type PairCount = Wire['PairCounts']

export type DeckFile = 'deck.json' | 'plays.csv' | 'missed.csv'

/** Links from before decks were stored name a rule set, which never changes and has no maker. */
export const isOldLink = (id: string) => /^[\da-f]{24}$/.test(id)

export const fetchPicture = (id: string) =>
  requestFile(`/deck-pictures/${encodeURIComponent(id)}`, {})

export function deckRoutes({ get, post, file }: Routes) {
  const deck = (id: string) => `/decks/${encodeURIComponent(id)}`
  return {
    list: () => get<Summary[]>('/decks'),
    read: (id: string) => get<StoredDeck>(deck(id)),
    summary: (id: string) => get<Summary>(`${deck(id)}/summary`),
    create: (content: Content, request_id: string) =>
      post<StoredDeck>('/decks', { ...content, request_id }),
    edit: (id: string, content: Content, revision: number) =>
      post<StoredDeck>(`${deck(id)}/edit`, { ...content, revision }),
    remove: (id: string) => post<object>(`${deck(id)}/delete`),
    upload: (picture: Blob) => post<{ id: string }>('/deck-pictures', picture),
    progress: (id: string) => get<PairCount[]>(`${deck(id)}/progress`),
    plays: (id: string, before?: number) =>
      get<Play[]>(`${deck(id)}/plays${before === undefined ? '' : `?before=${before}`}`),
    missed: (id: string, offset: number) =>
      get<Wire['MissedPair'][]>(`${deck(id)}/missed?offset=${offset}`),
    file: (id: string, name: DeckFile) => file(`${deck(id)}/${name}`),
  }
}

export type DeckRoutes = ReturnType<typeof deckRoutes>
