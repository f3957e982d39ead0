import { computed, watch } from 'vue'
import { persisted } from '@/shared/platform/storage'
import { useSession } from '.'

/** A field for one's own name. What is typed lasts until the name that it would replace changes. */
export function useNameDraft(key = 'name', suggestion = '') {
  const session = useSession()
  const typed = persisted<string | null>(`draft.${key}`, null)
  const typedOver = persisted<string>(`draft.${key}Before`, '')

  function dropIfOutdated() {
    if (session.name === typedOver.value) return
    typed.value = null
    typedOver.value = ''
  }
  // At once, since a new name may take the field off the page.
  watch(() => session.name, dropIfOutdated, { immediate: true, flush: 'sync' })

  return computed({
    get: () => typed.value ?? (session.name || suggestion),
    set(text) {
      typed.value = text
      typedOver.value = session.name
    },
  })
}
