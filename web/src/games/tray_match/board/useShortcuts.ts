import { onBeforeUnmount, onMounted } from 'vue'

const ELSEWHERE = 'input, textarea, select, [contenteditable], [role=dialog]'

/** Listens on the document, since a tapped tile takes the focus away with it. */
export function useShortcuts(
  shortcuts: Partial<Record<string, () => unknown>>,
  isEnabled: () => boolean,
): void {
  function obey({ key, target, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent) {
    if (!isEnabled() || repeat || ctrlKey || metaKey || altKey) return
    if (target instanceof Element && target.closest(ELSEWHERE)) return
    shortcuts[key.toLowerCase()]?.()
  }
  onMounted(() => document.addEventListener('keydown', obey))
  onBeforeUnmount(() => document.removeEventListener('keydown', obey))
}
