import { eraseAllBut, load, save } from '@/platform/storage'
import { useSettings } from '@/stores/settings'

const JUST_ERASED = 'justErased'

/** Leaves only the device's settings, and loads the front page afresh so that memory goes too. */
export function eraseFromBrowser(): void {
  eraseAllBut(Object.keys(useSettings().$state))
  save(JUST_ERASED, true)
  location.replace('/')
}

/** True once, on the page that follows `eraseFromBrowser`. */
export function takeErasureNews(): boolean {
  const isNews = load(JUST_ERASED, false)
  if (isNews) save(JUST_ERASED, false)
  return isNews
}
