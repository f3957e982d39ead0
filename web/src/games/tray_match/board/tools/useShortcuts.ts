import { useEventListener } from '@vueuse/core'

const ELSEWHERE = 'input, textarea, select, [contenteditable], [role=dialog]'

/** Listens on the document, since a tapped tile takes the focus away with it. */
export function useShortcuts(
  shortcuts: Partial<Record<string, () => unknown>>,
  isEnabled: () => boolean,
): void {
  function onKey({ key, target, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent) {
    if (!isEnabled() || repeat || ctrlKey || metaKey || altKey) return
    if (target instanceof Element && target.closest(ELSEWHERE)) return
    shortcuts[key.toLowerCase()]?.()
  }
  useEventListener(document, 'keydown', onKey)
}
