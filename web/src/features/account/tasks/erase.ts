import { eraseAllBut, load, save } from '@/shared/platform/storage'
import { dropGuest, KEPT_GUESTS, keptGuests } from '@/shared/session/kept-guests'
import { useSettings } from '@/shared/settings'

const JUST_ERASED = 'justErased'

/**
 * Leaves only the device's settings and its other guests, and loads the front page afresh so that
 * memory goes too.
 */
export function eraseFromBrowser(deletedToken: string | null): void {
  dropGuest(deletedToken)
  const settings = Object.keys(useSettings().$state)
  eraseAllBut(keptGuests().length > 0 ? [...settings, KEPT_GUESTS] : settings)
  save(JUST_ERASED, true)
  location.replace('/')
}

/** True once, on the page that follows `eraseFromBrowser`. */
export function takeErasedFlag(): boolean {
  const wasErased = load(JUST_ERASED, false)
  if (wasErased) save(JUST_ERASED, false)
  return wasErased
}
