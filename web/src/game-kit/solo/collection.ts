import { ref } from 'vue'
import { keysUnder, load, remove, save } from '@/shared/platform/storage'
import type { Player } from './player'

/**
 * Stored items, each under a key of its own, so that two tabs never overwrite each other's. A write
 * is done when it returns, which one to IndexedDB is not when a tab is killed. Reading is reactive.
 */
export function collection<Item extends { id: string; player: Player }>(
  prefix: string,
  isSound: (item: Partial<Item>) => boolean,
) {
  const changes = ref(0)
  addEventListener('storage', () => changes.value++)

  function get(id: string): Item | undefined {
    void changes.value
    const item = load<Item | null>(prefix + id, null)
    return item?.id === id && isSound(item) ? item : undefined
  }

  return {
    get,
    keyOf: ({ id }: Item) => prefix + id,
    all(): Item[] {
      void changes.value
      return keysUnder(prefix).flatMap((key) => get(key.slice(prefix.length)) ?? [])
    },
    /** False if the item will not outlive the page. */
    put(item: Item): boolean {
      const isLasting = save(prefix + item.id, item)
      changes.value++
      return isLasting
    },
    remove({ id }: Pick<Item, 'id'>): void {
      remove(prefix + id)
      changes.value++
    },
  }
}
