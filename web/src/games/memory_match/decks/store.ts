import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { load, save } from '@/shared/platform/storage'
import { configOf, deckIn, type Deck } from './deck'

const KEY = 'memory.decks'

function stored(): Deck[] {
  const ruleSets = load<unknown>(KEY, [])
  return Array.isArray(ruleSets) ? ruleSets.flatMap((ruleSet) => deckIn(ruleSet) ?? []) : []
}

/** The decks on this device. Each change starts from storage, which other tabs share. */
export const useDecks = defineStore('memoryDecks', () => {
  const all = shallowRef(stored())

  function store(decks: Deck[]): boolean {
    all.value = decks
    return save(
      KEY,
      decks.map((deck) => ({ id: deck.id, name: deck.name, config: configOf(deck) })),
    )
  }

  /** False if the deck will last only as long as the page. */
  function keep(deck: Deck): boolean {
    const decks = stored()
    const index = decks.findIndex(({ id }) => id === deck.id)
    decks[index < 0 ? decks.length : index] = deck
    return store(decks)
  }

  return {
    all,
    keep,
    find: (id?: string) => all.value.find((deck) => deck.id === id),
    remove: (id: string) => store(stored().filter((deck) => deck.id !== id)),
  }
})
