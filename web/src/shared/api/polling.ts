/** For networks that block WebSockets, and block or buffer event streams too. */
import { ApiError, respond } from './http'
import { sendByRequest } from './send-by-request'
import { randomId, type Transport, type TransportEvents } from './transport'

export function pollingTransport<Value>(
  path: string,
  token: string,
  query: Record<string, string> = {},
): Transport<Value> {
  function open(events: TransportEvents<Value>) {
    const controller = new AbortController()
    // A failed poll may have lost values, so each connection has a new name, and starts afresh.
    const url = `${path}?${new URLSearchParams({ ...query, link: randomId() })}`
    poll(url, token, events, controller.signal).catch((error: unknown) =>
      error instanceof ApiError ? events.refused(null, error) : events.closed(),
    )
    return { close: () => controller.abort() }
  }
  return { isScarce: true, open }
}

export function tablePollingTransport(table_id: string, token: string): Transport {
  const polling: Transport = pollingTransport('/realtime/poll', token, {
    table_id,
    notices: 'true',
  })
  return {
    ...polling,
    open: (events) => ({ ...polling.open(events), send: sendByRequest(table_id, token, events) }),
  }
}

async function poll<Value>(
  url: string,
  token: string,
  events: TransportEvents<Value>,
  signal: AbortSignal,
) {
  while (!signal.aborted) {
    const values: Value[] = await (await respond(url, { token }, signal)).json()
    events.heard()
    for (const value of values) {
      events.value(value)
      // As over a socket, the page sees each value before the next replaces it.
      await new Promise((resolve) => setTimeout(resolve))
    }
  }
}
