import { keysOfOthers } from '@/features/solo/owners'
import { eraseAllBut, load, save } from '@/shared/platform/storage'
import { dropGuest, KEPT_GUESTS, keptGuests } from '@/shared/session/kept-guests'
import { useSettings } from '@/shared/settings'

const JUST_ERASED = 'justErased'

/**
 * Leaves only the device's settings, its other guests and others' games, and loads the front page
 * afresh so that memory goes too.
 */
export function eraseFromBrowser(deletedToken: string | null): void {
  dropGuest(deletedToken)
  const kept = [...Object.keys(useSettings().$state), ...keysOfOthers(deletedToken)]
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
