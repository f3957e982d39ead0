/** What a page can follow live: a table, the lobby or a circle. */
import { reportChange } from './changes'
import { eventStreamTransport, tableStreamTransport } from './event-stream'
import { Link, type LinkEvents } from './link'
import { applyingPatches, type TableMessage } from './patches'
import { pollingTransport, tablePollingTransport } from './polling'
import { socketTransport } from './socket'
import { TableLink } from './table-link'
import type { Transport } from './transport'
import type { Listing, Notice, Snapshot } from './types'

/** What one link learns about the network spares the next one the wait. */
const preference = { index: 0 }

export function tableLink(id: string, token: string, events: LinkEvents<Snapshot>): TableLink {
  const path = `/ws?table_id=${encodeURIComponent(id)}&notices=true&patches=true`
  const { open } = socketTransport<TableMessage>(path, token)
  const socket: Transport = { open: (heard) => open(applyingPatches(heard)) }
  return new TableLink(
    [socket, tableStreamTransport(id, token), tablePollingTransport(id, token)],
    preference,
    events,
  )
}

function readOnlyLink<Value>(base: string, token: string, events: LinkEvents<Value>): Link<Value> {
  return new Link<Value>(
    [
      socketTransport(`${base}/ws`, token),
      eventStreamTransport(`${base}/realtime`, token),
      pollingTransport(`${base}/realtime/poll`, token),
    ],
    preference,
    events,
  )
}

export const lobbyLink = (token: string, events: LinkEvents<Listing>) =>
  readOnlyLink('/lobby', token, events)

export const circleLink = (id: string, token: string, events: Omit<LinkEvents<Notice>, 'value'>) =>
  readOnlyLink(`/circles/${encodeURIComponent(id)}`, token, { ...events, value: reportChange })

/** Connects, and follows the tab's visibility and the network. Returns what closes the link. */
export function keepOpen<Value>(link: Link<Value>): () => void {
  const followTab = () => link.setHidden(document.hidden)
  const reconnect = () => link.connect()
  const tryNewNetwork = () => {
    preference.index = 0
    reconnect()
  }
  document.addEventListener('visibilitychange', followTab)
  addEventListener('online', tryNewNetwork)
  addEventListener('offline', reconnect)
  if (document.hidden) followTab()
  reconnect()

  return () => {
    document.removeEventListener('visibilitychange', followTab)
    removeEventListener('online', tryNewNetwork)
    removeEventListener('offline', reconnect)
    link.close()
  }
}
