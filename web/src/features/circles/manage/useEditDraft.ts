import { ref, watch } from 'vue'
import { draftText } from '@/shared/platform/storage/drafts'

/** A field that starts as `current`, unless something typed over it was never saved. */
export function useEditDraft(key: string, current: string) {
  const typed = draftText(key)
  const text = ref(typed.value || current)
  watch(text, (next) => (typed.value = next))
  return text
}
