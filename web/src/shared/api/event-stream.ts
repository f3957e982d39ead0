/** For networks that block WebSockets. Uses `fetch`, since `EventSource` cannot send the token. */
import { createParser } from 'eventsource-parser'
import { ApiError, request, respond } from './http'
import { applyingPatches } from './patches'
import { sendByRequest } from './send-by-request'
import { randomId, type Connection, type Transport, type TransportEvents } from './transport'

const HEARTBEAT_MS = 3000

export function eventStreamTransport<Value>(path: string, token: string): Transport<Value> {
  return { isScarce: true, mayBeBuffered: true, open: (events) => listen(path, token, events) }
}

/** A stream flows one way, so actions and signs of life go as requests of their own. */
export function tableStreamTransport(tableId: string, token: string): Transport {
  function open(events: TransportEvents): Connection {
    const link = randomId()
    const query = `table_id=${encodeURIComponent(tableId)}&notices=true&patches=true&link=${link}`
    const stream = listen(`/realtime?${query}`, token, applyingPatches(events))
    const heart = setInterval(() => {
      // A lost beat needs no handling: the server ends a stream that it stops hearing from.
      request('/realtime/heartbeat', { token, body: { link } }).catch(() => undefined)
    }, HEARTBEAT_MS)

    return {
      send: sendByRequest(tableId, token, events),
      close() {
        clearInterval(heart)
        stream.close()
      },
    }
  }
  return { isScarce: true, mayBeBuffered: true, open }
}

function listen<Value>(path: string, token: string, events: TransportEvents<Value>): Connection {
  const controller = new AbortController()
  respond(path, { token }, controller.signal)
    .then((response) => readValues(response, events))
    .then(events.closed, (error: unknown) =>
      error instanceof ApiError ? events.refused(null, error) : events.closed(),
    )
  return { close: () => controller.abort() }
}

async function readValues<Value>({ body }: Response, events: TransportEvents<Value>) {
  if (!body) return
  const reader = body.getReader()
  const decoder = new TextDecoder()
  const parser = createParser({ onEvent: ({ data }) => data && events.value(JSON.parse(data)) })
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    events.heard()
    parser.feed(decoder.decode(chunk.value, { stream: true }))
  }
}
