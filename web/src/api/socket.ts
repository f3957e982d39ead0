import { ApiError, apiUrl } from './http'
import { reportRefusal } from './refusals'
import type { Connection, Transport, TransportEvents } from './transport'
import type { ClientMessage, ServerMessage } from './types'

const PING_MS = 3000

/** `Value` is what `path` sends: a table's snapshots or the lobby's listings. */
export function socketTransport<Value>(path: string, token: string): Transport<Value> {
  const url = apiUrl(path).replace(/^http/, 'ws')
  // A subprotocol is the one header a page may set here, and it keeps the token out of URLs.
  const protocols = ['cardhall', `bearer.${token}`]
  return { open: (events) => listen(new WebSocket(url, protocols), token, events) }
}

function listen<Value>(
  socket: WebSocket,
  token: string,
  events: TransportEvents<Value>,
): Connection {
  const pinger = setInterval(() => send({ type: 'ping' }), PING_MS)

  function send(message: ClientMessage) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message))
  }

  socket.onclose = events.closed
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    events.heard()
    const message: ServerMessage = JSON.parse(data)
    switch (message.type) {
      case 'snapshot':
        return events.value(message.snapshot as Value)
      case 'listing':
        return events.value(message.listing as Value)
      case 'ack':
        return events.acknowledged(message.request_id)
      case 'error':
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
