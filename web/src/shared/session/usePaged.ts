import { computed, watch } from 'vue'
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

  /** Only the latest read counts, so it must also do what those that it overtakes were asked to. */
  const asked = new Set<'more' | 'refresh'>()
  watch(value, () => asked.clear(), { flush: 'sync' })

  function ask(what: 'more' | 'refresh') {
    asked.add(what)
    return load(asked.has('refresh') ? reread : extend(items.value))
  }

  /** Reads the list afresh, at least as far as it had been read or asked for. */
  async function reread(routes: Routes) {
    const least = items.value.length + (asked.has('more') ? 1 : 0)
    let list = await extend([])(routes)
    while (list.hasMore && list.items.length < least) list = await extend(list.items)(routes)
    return list
  }

  return {
    items,
    error,
    isLoading,
    hasMore: computed(() => value.value?.hasMore ?? false),
    more: () => ask('more'),
    refresh: () => ask('refresh'),
  }
}
