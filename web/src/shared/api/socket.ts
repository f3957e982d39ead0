import { ApiError, apiUrl } from './http'
import { reportRefusal } from './refusals'
import type { components } from './schema'
import type { Connection, Transport, TransportEvents } from './transport'
import type { ClientMessage, ServerMessage } from './types'

type AuthMessage = components['schemas']['AuthMessage']

const PING_MS = 3000

/** `Value` is what `path` sends: a table's messages, the lobby's listings, or notices. */
export function socketTransport<Value>(path: string, token: string): Transport<Value> {
  const url = apiUrl(path).replace(/^http/, 'ws')
  return { open: (events) => listen(new WebSocket(url), token, events) }
}

function listen<Value>(
  socket: WebSocket,
  token: string,
  events: TransportEvents<Value>,
): Connection {
  const pinger = setInterval(() => send({ type: 'ping' }), PING_MS)

  function send(message: AuthMessage | ClientMessage) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message))
  }

  // Proxies log URLs and subprotocols, but not messages.
  socket.onopen = () => send({ type: 'auth', token })
  socket.onclose = events.closed
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    events.heard()
    const message: ServerMessage = JSON.parse(data)
    switch (message.type) {
      case 'snapshot':
        return events.value(message.snapshot as Value)
      case 'listing':
        return events.value(message.listing as Value)
      case 'patch':
      case 'notice':
        return events.value(message as Value)
      case 'ack':
        return events.acknowledged(message.request_id)
      case 'error':
        // The token came too late, which says nothing against it.
        if (message.status === 401 && message.error.facts?.seconds) return events.closed()
        reportRefusal(message.error.code, token)
        return events.refused(message.request_id, new ApiError(message.status, message.error.code))
    }
  }

  return {
    send: (action) => send({ type: 'action', ...action }),
    close() {
      clearInterval(pinger)
      socket.close()
    },
  }
}
