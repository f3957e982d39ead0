import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { eventStreamTransport, tableStreamTransport } from './event-stream'
import type { Snapshot } from './types'

function connectTo(
  response: Response,
  transport = eventStreamTransport<Snapshot>('/realtime', 'secret'),
) {
  vi.stubGlobal('fetch', vi.fn().mockResolvedValue(response))
  const events = {
    heard: vi.fn(),
    value: vi.fn(),
    acknowledged: vi.fn(),
    refused: vi.fn(),
    closed: vi.fn(),
  }
  const connection = transport.open(events)
  return { ...events, connection }
}

beforeEach(() => vi.stubGlobal('location', { origin: 'http://cardhall.test' }))
afterEach(() => vi.unstubAllGlobals())

it('reads snapshots however the bytes are cut, and skips pings', async () => {
  const bytes = new TextEncoder().encode(': ping\r\n\r\ndata: {"name":"阿嬷"}\r\n\r\ndata: {}\n\n')
  const events = connectTo(
    new Response(ReadableStream.from(Array.from(bytes, (byte) => Uint8Array.of(byte)))),
  )
  await vi.waitFor(() => expect(events.closed).toHaveBeenCalled())
  expect(events.value.mock.calls).toEqual([[{ name: '阿嬷' }], [{}]])
})

it('reports why the stream was refused', async () => {
  const events = connectTo(Response.json({ error: { code: 'forbidden' } }, { status: 403 }))
  await vi.waitFor(() =>
    expect(events.refused).toHaveBeenCalledWith(
      null,
      expect.objectContaining({ code: 'forbidden' }),
    ),
  )
})

it("beats for a table's stream by name, until it is closed", () => {
  vi.useFakeTimers()
  const { connection } = connectTo(new Response(null), tableStreamTransport('table', 'secret'))
  vi.advanceTimersByTime(6000)
  connection.close()
  vi.advanceTimersByTime(6000)
  vi.useRealTimers()
  const [[url], ...beats] = vi.mocked(fetch).mock.calls
  const beat = JSON.stringify({ link: new URL(String(url)).searchParams.get('link') })
  expect(beats.map(([, options]) => options?.body)).toEqual([beat, beat])
})

it("patches the stream's last snapshot, and not a later one that came in a reply", async () => {
  const { readable, writable } = new TransformStream()
  const writer = writable.getWriter()
  const push = (data: object) =>
    writer.write(new TextEncoder().encode(`data: ${JSON.stringify(data)}\n\n`))
  const { connection, value, acknowledged } = connectTo(
    new Response(readable),
    tableStreamTransport('table', 'secret'),
  )
  await push({ revision: 1, name: 'first' })
  vi.mocked(fetch).mockImplementation(async () => Response.json({ revision: 3, name: 'reply' }))
  const answered = new Promise((resolve) => acknowledged.mockImplementation(resolve))
  connection.send?.({ step: 1, request_id: 'a', action_type: 'pass', action_data: {} })
  await answered
  const patched = new Promise((resolve) => value.mockImplementation(resolve))
  await push({ type: 'patch', base_revision: 1, fields: { revision: 2 }, view_fields: {} })
  expect(await patched).toEqual({ revision: 2, name: 'first' })
  connection.close()
})
