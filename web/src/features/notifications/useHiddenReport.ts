import { useEventListener } from '@vueuse/core'
import { onChange } from '@/shared/api/changes'
import { request } from '@/shared/api/http'
import type { Snapshot } from '@/shared/api/types'
import { useSession } from '@/shared/session'
import { loadWish } from './wish'

/**
 * Tells the server when a player's page is out of sight, so that their turn is pushed to them. Each
 * new connection makes the server forget that, and a page that is shown again makes a new one.
 */
export function useHiddenReport(snapshot: () => Snapshot): void {
  const session = useSession()

  async function report() {
    const { id, seat, status } = snapshot()
    if (seat === null || status === 'finished') return
    const options = { token: session.token, body: { on: document.hidden }, keepalive: true }
    await request(`/tables/${id}/hidden`, options)
    // It may have reached the server after the new connection did.
    if (options.body.on && !document.hidden) await report()
  }

  async function closeTurnNotifications() {
    const registration = loadWish() && (await navigator.serviceWorker.getRegistration())
    const shown = await registration?.getNotifications({ tag: `turn/${snapshot().id}` })
    shown?.forEach((each) => each.close())
  }

  // If the report is lost with the connection, the server takes the player to be away.
  const follow = () =>
    (document.hidden ? report() : closeTurnNotifications()).catch(() => undefined)

  useEventListener(document, 'visibilitychange', follow)
  onChange(() => snapshot().id, 'everything', follow)
  void follow()
}
