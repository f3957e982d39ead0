import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { ApiError } from './http'
import { TableLink } from './table-link'
import type { Transport, TransportEvents } from './transport'
import type { ActionRequest, Snapshot } from './types'

const DRAW = { action_type: 'draw', action_data: {} }
const at = (revision: number) => ({ revision }) as Snapshot

/** A link whose connections are played by the test. */
function setUp(preference = { index: 0 }) {
  const attempts: {
    kind: string
    server: TransportEvents
    sent: ActionRequest[]
    close(): void
  }[] = []
  const fake = (kind: string): Transport => ({
    isScarce: kind !== 'socket',
    mayBeBuffered: kind === 'stream',
    open(server) {
      const sent: ActionRequest[] = []
      const close = vi.fn()
      attempts.push({ kind, server, sent, close })
      return { send: (action) => sent.push(action), close }
    },
  })
  const events = { value: vi.fn(), online: vi.fn(), refused: vi.fn() }
  const link = new TableLink(['socket', 'stream', 'poll'].map(fake), preference, events)
  link.connect()

  const current = () => attempts[attempts.length - 1]
  const block = () => current().server.closed()
  const drop = () => {
    block()
    vi.advanceTimersToNextTimer()
  }
  /** A whole round of attempts fails. */
  const loseNetwork = () => {
    block()
    block()
    drop()
  }
  const kinds = () => attempts.map(({ kind }) => kind)
  const revisions = () => events.value.mock.calls.map(([snapshot]) => snapshot.revision)
  return { link, events, attempts, current, block, drop, loseNetwork, kinds, revisions }
}

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

describe('snapshots', () => {
  it('are dropped when they come late', () => {
    const { current, revisions } = setUp()
    for (const revision of [3, 5, 4, 6]) current().server.value(at(revision))
    expect(revisions()).toEqual([3, 5, 6])
  })

  it('start afresh with each connection, and the old one is no longer heard', () => {
    const { attempts, current, drop, revisions } = setUp()
    current().server.value(at(9))
    drop()
    current().server.value(at(2))
    attempts[0].server.value(at(10))
    expect(revisions()).toEqual([9, 2])
  })
})

describe('the connection', () => {
  it('falls back at once on each refusal, and the next link starts with what worked', () => {
    const preference = { index: 0 }
    const { events, current, block, kinds } = setUp(preference)
    block()
    current().server.refused(null, new ApiError(403, 'unknown'))
    current().server.value(at(1))
    expect(kinds()).toEqual(['socket', 'stream', 'poll'])
    expect(events.online.mock.calls).toEqual([[true]])
    expect(setUp(preference).kinds()).toEqual(['poll'])
  })

  it('reaches polling in 4 s when the others hang, and then lets them go', () => {
    const { attempts, current, revisions } = setUp()
    vi.advanceTimersByTime(4000)
    expect(current().kind).toBe('poll')
    current().server.value(at(1))
    attempts[0].server.value(at(2))
    expect(revisions()).toEqual([1])
    expect(attempts.map(({ close }) => vi.mocked(close).mock.calls.length)).toEqual([1, 1, 0])
  })

  it('stays with a socket that is only slow', () => {
    const { link, attempts } = setUp()
    vi.advanceTimersByTime(5000)
    attempts[0].server.value(at(1))
    void link.act(7, DRAW)
    expect(attempts.map(({ sent }) => sent.length)).toEqual([1, 0, 0])
  })

  it('leaves a stream that falls silent after its first value', () => {
    const { current, block } = setUp()
    block()
    current().server.value(at(1))
    vi.advanceTimersByTime(8500)
    expect(current().kind).toBe('poll')
  })

  it('learns nothing from a network that is dead, or that comes back in mid-round', () => {
    const preference = { index: 2 }
    const { current, block, loseNetwork } = setUp(preference)
    loseNetwork()
    expect(current().kind).toBe('socket')
    block()
    current().server.value(at(1))
    expect(setUp(preference).kinds()).toEqual(['socket'])
  })

  it('is kept while it speaks, and given up within 10 s of silence', () => {
    const { events, attempts, current } = setUp()
    current().server.value(at(1))
    for (let beat = 0; beat < 10; beat++) {
      vi.advanceTimersByTime(3000)
      current().server.heard()
    }
    expect(attempts).toHaveLength(1)
    vi.advanceTimersByTime(10_000)
    expect(events.online).toHaveBeenLastCalledWith(false)
    expect(attempts).toHaveLength(2)
  })

  it('is tried ever less often, but at least every 4 s', () => {
    const { loseNetwork } = setUp()
    const waits = Array.from({ length: 8 }, () => {
      const before = Date.now()
      loseNetwork()
      return Date.now() - before
    })
    expect(waits[0]).toBeLessThanOrEqual(250)
    expect(waits[7]).toBeGreaterThanOrEqual(2000)
    expect(Math.max(...waits)).toBeLessThanOrEqual(4000)
  })

  it('is kept by a hidden tab, unless it is a stream, which returns with the tab', () => {
    const { link, current, block, kinds } = setUp()
    link.setHidden(true)
    expect(current().close).not.toHaveBeenCalled()
    link.setHidden(false)
    block()
    current().server.value(at(1))
    link.setHidden(true)
    expect(current().close).toHaveBeenCalled()
    expect(vi.getTimerCount()).toBe(0)
    link.setHidden(false)
    expect(kinds()).toEqual(['socket', 'socket', 'stream', 'stream'])
  })

  it('is not tried again once it has been refused', () => {
    const { link, events, current } = setUp()
    const refusal = new ApiError(404, 'table_not_found')
    current().server.refused(null, refusal)
    current().server.closed()
    link.setHidden(false)
    expect(events.refused).toHaveBeenCalledWith(refusal)
    expect(vi.getTimerCount()).toBe(0)
  })
})

describe('an action', () => {
  function sendOne() {
    const context = setUp()
    context.current().server.value(at(1))
    const answer = context.link.act(7, DRAW)
    return { ...context, answer, request: context.current().sent[0] }
  }

  it('is sent again, unchanged, over the next connection', async () => {
    const { current, drop, answer, request } = sendOne()
    drop()
    current().server.value(at(1))
    expect(current().sent).toEqual([request])
    current().server.acknowledged(request.request_id)
    await expect(answer).resolves.toBeUndefined()
  })

  it.each([503, 429])('is sent again after a %i, until it is acknowledged', (status) => {
    const { current, request } = sendOne()
    current().server.refused(request.request_id, new ApiError(status, 'later'))
    vi.advanceTimersByTime(3000)
    current().server.acknowledged(request.request_id)
    vi.advanceTimersByTime(3000)
    expect(current().sent).toEqual([request, request])
  })

  it('fails when the server refuses it', async () => {
    const { current, answer, request } = sendOne()
    current().server.refused(request.request_id, new ApiError(409, 'stale_step'))
    await expect(answer).rejects.toMatchObject({ code: 'stale_step' })
  })

  it('leaves no timer behind when the link is closed', () => {
    sendOne().link.close()
    expect(vi.getTimerCount()).toBe(0)
  })
})
