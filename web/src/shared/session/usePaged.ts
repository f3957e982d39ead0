import { computed } from 'vue'
import type { Routes } from '@/shared/api/routes'
import { useFetched } from './useFetched'

/** A shorter page from the server is the last. */
const PAGE_SIZE = 50

/** A list that is read a page at a time. `readAfter` is given the last item so far. */
export function usePaged<Item>(
  key: () => unknown,
  readAfter: (routes: Routes, last?: Item) => Promise<Item[]>,
) {
  const extend = (known: Item[]) => async (routes: Routes) => {
    const page = await readAfter(routes, known[known.length - 1])
    return { items: [...known, ...page], hasMore: page.length >= PAGE_SIZE }
  }
  const { value, error, isLoading, load } = useFetched(key, extend([]))
  const items = computed(() => value.value?.items ?? [])

  /** Reads the list afresh, at least as far as it had been read. */
  async function reread(routes: Routes) {
    let list = await extend([])(routes)
    while (list.hasMore && list.items.length < items.value.length) {
      list = await extend(list.items)(routes)
    }
    return list
  }

  return {
    items,
    error,
    isLoading,
    hasMore: computed(() => value.value?.hasMore ?? false),
    more: () => load(extend(items.value)),
    refresh: () => load(reread),
  }
}
