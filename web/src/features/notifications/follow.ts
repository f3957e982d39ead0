import { watch } from 'vue'
import { useSession } from '@/shared/session'
import { useSettings } from '@/shared/settings'
import { loadWish } from './wish'

/** Keeps this browser's subscription true to its person, language and zone, on every page. */
export function followSubscription(): void {
  const session = useSession()
  const settings = useSettings()

  function check() {
    if (!loadWish() || document.hidden) return
    // A failure is mended by the next check.
    import('./subscription').then(({ renew }) => renew()).catch(() => undefined)
  }

  watch([() => session.token, () => settings.language], check, { immediate: true })
  document.addEventListener('visibilitychange', check)
}
