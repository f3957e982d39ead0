import { keysOfOthers } from '@/features/solo/owners'
import { eraseAllBut, load, save } from '@/shared/platform/storage'
import { erasePrivateOf, othersUnsentKeys } from '@/shared/platform/storage/private'
import { useSession } from '@/shared/session'
import { dropGuest, KEPT_GUESTS, keptGuests } from '@/shared/session/kept-guests'
import { useSettings } from '@/shared/settings'

const JUST_ERASED = 'justErased'

/**
 * Leaves only the device's settings, its other guests and others' games and edits, and loads the front page
 * afresh so that memory goes too.
 */
export async function eraseFromBrowser(deletedToken: string | null): Promise<void> {
  const userId = useSession().userId ?? ''
  await erasePrivateOf(userId)
  dropGuest(deletedToken)
  const kept = [
    ...Object.keys(useSettings().$state),
    ...keysOfOthers(deletedToken),
    ...othersUnsentKeys(userId),
  ]
  eraseAllBut(keptGuests().length > 0 ? [...kept, KEPT_GUESTS] : kept)
  save(JUST_ERASED, true)
  location.replace('/')
}

/** True once, on the page that follows `eraseFromBrowser`. */
export function takeErasedFlag(): boolean {
  const wasErased = load(JUST_ERASED, false)
  if (wasErased) save(JUST_ERASED, false)
  return wasErased
}
