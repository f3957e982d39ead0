import { execFileSync } from 'node:child_process'
import { expect, it, vi } from 'vitest'
import { expectSame } from '../../../tests/python-cases'
import { applyingPatches, type TableMessage } from './patches'

type Stream = [message: string, snapshot: string][]

const tables: Record<string, Stream[]> = JSON.parse(
  execFileSync('python', ['-m', 'support.patches'], {
    cwd: '../tests',
    encoding: 'utf8',
    maxBuffer: Infinity,
  }),
)

function connect() {
  const events = { value: vi.fn(), closed: vi.fn() }
  const { value } = applyingPatches(events as never)
  const receive = (...messages: object[]) => messages.forEach((each) => value(each as TableMessage))
  return { receive, closed: events.closed, shown: () => events.value.mock.calls.flat() }
}

const patch = (base_revision: number, fields: object = {}, view_fields = {}) => ({
  type: 'patch',
  base_revision,
  fields: { revision: base_revision + 1, ...fields },
  view_fields,
})

it.each(Object.keys(tables))("makes the server's snapshots of %s from its patches", (game) => {
  for (const stream of tables[game]) {
    const { receive, shown } = connect()
    const [first, ...patches] = stream.map(([message]) => JSON.parse(message))
    receive(first.snapshot, ...patches)
    expect(patches.length).toBeGreaterThan(0)
    expectSame(
      shown(),
      stream.map(([, snapshot]) => JSON.parse(snapshot)),
      game,
    )
  }
})

it('passes on notices, and the snapshots of a server that sends no patches', () => {
  const { receive, shown } = connect()
  const sent = [{ revision: 1 }, { revision: 4, view: null }, { type: 'notice', about: 'chat' }]
  receive(...sent, patch(4))
  expect(shown()).toEqual([...sent, { revision: 5, view: null }])
})

it.each([[[]], [[{ revision: 1 }]]])('gives the connection up at a gap after %j', (before) => {
  const { receive, shown, closed } = connect()
  receive(...before, patch(2))
  expect(shown()).toEqual(before)
  expect(closed).toHaveBeenCalledOnce()
})

it('shares no part between two snapshots, so a clock that reads the same starts again', () => {
  const { receive, shown } = connect()
  receive({ revision: 1, clock: { seconds_left: 30 }, view: { hand: ['b', 'a'], turn: 0 } })
  shown()[0].view.hand.sort()
  receive(patch(1, {}, { turn: null }))
  const [first, second] = shown()
  expect(second.view).toEqual({ hand: ['b', 'a'], turn: null })
  expect(second.clock).toEqual(first.clock)
  expect(second.clock).not.toBe(first.clock)
})
