import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { effectScope } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import type { Action, View } from '../types'
import { useDeclining } from './useDeclining'

const PASS = { action_type: 'pass', action_data: {} } as Action
const CHI = { action_type: 'chi', action_data: { cards: ['RR', 'RH'] } } as Action
const declare = (count: number) => ({ action_type: 'declare', action_data: { count } }) as Action
const [person, bot] = [{ user: {} }, { user: { is_bot: true } }]

beforeEach(() => void vi.useFakeTimers())
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

/** What the server is sent, and when, if the player makes these taps. */
async function sent(phase: string, actions: Action[], taps: [number, Action][], table = {}) {
  const snapshot = { step: 1, pace: 'natural', seat: 0, seats: [person, person], ...table }
  const [began, requests] = [Date.now(), [] as [number, Action][]]
  const send = (action: Action) => Promise.resolve(void requests.push([Date.now() - began, action]))
  const declining = effectScope().run(() =>
    useDeclining(
      { act: send, actAutomatically: send },
      () => snapshot as unknown as Snapshot,
      () => ({ phase, legal_actions: actions }) as View,
    ),
  )
  for (const [at, action] of taps) setTimeout(() => declining?.act(action), at)
  await vi.runAllTimersAsync()
  return requests
}

describe.each([
  ['own', PASS, CHI],
  ['declare', declare(0), declare(1)],
])('with other people, in the phase %s', (phase, decline, other) => {
  it.each([0, 0.5, 0.99])('a quick refusal looks like no choice, at chance %d', async (chance) => {
    vi.spyOn(Math, 'random').mockReturnValue(chance)
    const forced = await sent(phase, [decline], [])
    expect(forced).toHaveLength(1)
    expect(await sent(phase, [decline], [[100, decline]])).toEqual(forced)
    for (const at of [100, 2400]) {
      expect(await sent(phase, [other, decline], [[at, decline]])).toEqual(forced)
    }
  })

  it('a slow refusal, and any other answer, go at once', async () => {
    expect(await sent(phase, [other, decline], [[7000, decline]])).toEqual([[7000, decline]])
    expect(await sent(phase, [other, decline], [[100, other]])).toEqual([[100, other]])
  })
})

it('leaves a claim window to the server, and never lets the clock run out', async () => {
  expect(await sent('claim', [PASS], [[100, PASS]])).toEqual([[100, PASS]])
  expect(await sent('own', [PASS], [], { clock: { seconds_left: 2 } })).toEqual([[1400, PASS]])
})

it('hides nothing from bots', async () => {
  const alone = { seats: [person, bot] }
  expect(await sent('own', [PASS], [], alone)).toEqual([[800, PASS]])
  expect(await sent('own', [CHI, PASS], [[100, PASS]], alone)).toEqual([[100, PASS]])
})
