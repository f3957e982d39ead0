import type { TransportEvents } from './transport'
import type { Notice, Snapshot, Wire } from './types'

export type TableMessage = Snapshot | Notice | Wire['PatchMessage']

/**
 * Turns one connection's patches into snapshots. Replies to requests must not pass through it,
 * since the server patches what it last sent on that connection.
 */
export function applyingPatches(events: TransportEvents): TransportEvents<TableMessage> {
  // As text, so that no two snapshots share a part: an equal `clock` is still a new reading.
  let base = '{}'

  function take(snapshot: Snapshot) {
    base = JSON.stringify(snapshot)
    events.value(snapshot)
  }

  function value(message: TableMessage) {
    if (!('type' in message)) return take(message)
    if (message.type !== 'patch') return events.value(message as never)
    const last = JSON.parse(base)
    // After a gap, a new connection brings a whole snapshot.
    if (last.revision !== message.base_revision) return events.closed()
    const { fields, view_fields, moves } = message
    if (moves) last.recent_moves = [...last.recent_moves.slice(moves.dropped), ...moves.added]
    take({ ...last, view: last.view && { ...last.view, ...view_fields }, ...fields })
  }

  return { ...events, value }
}
