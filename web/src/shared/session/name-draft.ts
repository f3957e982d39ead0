import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { persisted } from '@/shared/platform/storage'
import { useSession } from '.'

/** A store, since the name may change while the field is off the page. */
const draftOf = (key: string) =>
  defineStore(`draft.${key}`, () => {
    const session = useSession()
    const typed = persisted<string | null>(`draft.${key}`, null)
    const typedOver = persisted<string>(`draft.${key}Before`, '')
    /** The token that the text was typed under, until the server has said whose it is. */
    let unconfirmed: string | null = null

    function type(text: string) {
      typed.value = text
      typedOver.value = session.name
      unconfirmed = session.user ? null : session.token
    }

    function followSession() {
      // To learn a guest's name is not to change it. An account's field cannot be typed in.
      const wasTypedEarly = !!unconfirmed && unconfirmed === session.token
      const isKept = wasTypedEarly ? !session.hasPassword : session.name === typedOver.value
      if (!isKept) typed.value = null
      typedOver.value = typed.value === null ? '' : session.name
      if (session.user) unconfirmed = null
    }
    watch([() => session.name, () => session.user], followSession, { immediate: true })

    return { typed, type }
  })()

/** A field for one's own name. What is typed lasts until the name that it would replace changes. */
export function useNameDraft(key = 'name', suggestion = '') {
  const session = useSession()
  const draft = draftOf(key)
  return computed({ get: () => draft.typed ?? (session.name || suggestion), set: draft.type })
}
