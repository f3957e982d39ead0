import { watch } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import { picturesIn } from '../deck'
import { useDecks } from '../library/store'
import { useDeck } from '../library/useDeck'

/**
 * The deck of a table on the server. All of its pictures are loaded, in the deck's order, so a flip
 * waits for none, and no request says which are dealt.
 */
export function useTableDeck(snapshot: () => Snapshot) {
  const decks = useDecks()
  // Its maker may change it between rounds.
  const { deck } = useDeck(
    () => snapshot().deck_id,
    () => snapshot().round_number,
  )
  watch(deck, (now) => now && decks.library.pictures.preload(picturesIn(now.pairs)), {
    immediate: true,
  })
  return deck
}
