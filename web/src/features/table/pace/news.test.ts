import { expect, it } from 'vitest'
import type { Snapshot } from '@/shared/api/types'
import { newPace } from './news'

const person = (id: string, connected = true) => ({ user: { id }, connected })
const bot = { user: { id: 'bot', is_bot: true } }

function isTold(userId: string, seats: { user: { id: string } }[]) {
  const index = seats.findIndex(({ user }) => user.id === userId)
  const table = { owner_id: 'ann', seats, seat: index < 0 ? null : index }
  const [before, now] = ['natural', 'brisk'].map((pace) => ({ ...table, pace }) as Snapshot)
  return newPace(now as Snapshot, before as Snapshot, userId).length > 0
}

it('tells of a new pace everyone who may not have set it', () => {
  const together = [person('ann'), person('bo'), bot]
  expect(['ann', 'bo', 'watcher'].map((id) => isTold(id, together))).toEqual([false, true, true])
  expect(isTold('bo', [person('ann', false), person('bo'), person('cy')])).toBe(true)
  expect(isTold('ann', [person('ann'), bot])).toBe(false)
})
