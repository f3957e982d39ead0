import type { ApiError } from './http'
import { routesFor } from './routes'
import type { TransportEvents } from './transport'
import type { ActionRequest, Snapshot } from './types'

/** A connection's `send`, for a transport that flows only from the server. */
export function sendByRequest(tableId: string, token: string, events: TransportEvents) {
  return (action: ActionRequest): void => {
    const acknowledge = (snapshot: Snapshot) => {
      events.value(snapshot)
      events.acknowledged(action.request_id)
    }
    routesFor(token)
      .act(tableId, action)
      .then(acknowledge, (error: ApiError) => events.refused(action.request_id, error))
  }
}
