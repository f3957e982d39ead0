import { ref, watch } from 'vue'
import { load, save } from '@/shared/platform/storage'
import { restoredLines, type Line } from './draft'

/** Typed scores, kept across Back and a reload. */
export function useLines(key: string, fresh: Line[]) {
  const lines = ref(restoredLines(load(`draft.${key}`, null)) ?? fresh)
  watch(lines, () => save(`draft.${key}`, lines.value), { flush: 'sync' })
  return lines
}
