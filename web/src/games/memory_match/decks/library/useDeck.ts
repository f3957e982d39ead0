import { useEventListener } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import { useDecks } from './store'

/** A deck at once from this device, if it has one, and then as the server has it at each `version`. */
export function useDeck(key: () => string | null | undefined, version = (): unknown => null) {
  const decks = useDecks()
  const deck = computed(() => {
    const wanted = key()
    return wanted ? decks.library.find(wanted) : undefined
  })
  /** Why the server's could not be had. */
  const error = shallowRef<unknown>(null)
  let latest = 0

  async function load() {
    const [wanted, attempt] = [key(), ++latest]
    error.value = null
    if (!wanted) return
    try {
      await decks.library.read(wanted)
      const { drafts, keyOf } = decks.library
      if (drafts.find(keyOf(wanted))?.revision === null) return
      const library = await decks.signedIn()
      if (attempt === latest) await library.fetchLatest(wanted)
    } catch (failure) {
      if (attempt === latest) error.value = failure
    }
  }

  watch([key, version, () => decks.library], load, { immediate: true })
  useEventListener('online', load)
  return { deck, error }
}
