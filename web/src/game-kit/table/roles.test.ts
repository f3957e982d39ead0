import { expect, it } from 'vitest'
import type { Snapshot } from '@/shared/api/types'
import { interruptionOf } from './roles'

const person = (id: string, more = {}) => ({ user: { id }, connected: true, ...more })
const ownerAway = [person('owner', { connected: false }), person('me')]
const asking = (request: object, changes = {}) => ({
  seat: null,
  seats: ownerAway,
  seat_requests: [{ seat_index: 0, approved_by: [], ...person('me'), ...request }],
  ...changes,
})
const bot = { user: { id: 'bot', is_bot: true } }
const waiting = (other: object, changes = {}) => ({
  seat: null,
  seats: [person('owner'), other],
  queue: [person('me')],
  ...changes,
})
const tableWith = (changes: object) =>
  ({
    status: 'playing',
    owner_id: 'owner',
    seat: 1,
    kept_seat: null,
    round_number: 2,
    seat_requests: [],
    queue: [],
    former_players: [],
    seats: [person('owner'), person('me')],
    ...changes,
  }) as unknown as Snapshot

it.each([
  [null, {}],
  ['paused', { paused: true }],
  ['resume', { paused: true, owner_id: 'me' }],
  ['resume', { paused: true, seats: ownerAway }],
  ['autoplay', { seats: [person('owner'), person('me', { autoplay: true })] }],
  ['left', { seat: null, kept_seat: 1, seats: ownerAway }],
  ['latecomer', { seat: null }],
  ['latecomer', { seat: null, paused: true, seats: ownerAway }],
  [null, { seat: null, rounds: 2 }],
  [null, { seat: null, seats: [person('owner')] }],
  ['lost', { seat: null, seats: ownerAway, rounds: 2 }],
  ['queued', waiting(bot)],
  ['queued', waiting(person('gone', { left: true }))],
  ['inLine', waiting(bot, { queue: [person('earlier'), person('me')] })],
  ['inLine', waiting(person('other'))],
  ['queued', waiting(person('other'), { rotates: true })],
  ['resting', waiting(person('other'), { rotates: true, former_players: [person('me')] })],
  ['resume', waiting(bot, { paused: true, owner_id: 'me' })],
  ['noDealLeft', waiting(bot, { rounds: 2 })],
  ['asked', asking({})],
  ['seconding', asking({ approved_by: ['third'] })],
  ['granted', asking({ approved_by: ['third'], at_next_deal: true })],
  ['noDealLeft', asking({ approved_by: ['third'], at_next_deal: true }, { rounds: 2 })],
  ['returning', asking({ at_next_deal: true }, { kept_seat: 0 })],
  ['displaced', asking({ at_next_deal: true }, { kept_seat: 0, deal: { salt: 'shown' } })],
  ['displaced', { seat: null, kept_seat: 0 }],
  [null, { status: 'finished', paused: true }],
])('the interruption is %s at %j', (interruption, changes) => {
  expect(interruptionOf(tableWith(changes), 'me')).toBe(interruption)
})
