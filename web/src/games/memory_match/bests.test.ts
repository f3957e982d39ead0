// @vitest-environment happy-dom
import { createPinia } from 'pinia'
import { expect, it, vi } from 'vitest'
import { registerGames } from '@/game-kit/registry'
import { load, save } from '@/shared/platform/storage'
import game from './rules'

const [timed, untimed] = [9, 10].map((cost) => ({ cost, seconds: 30 }))
save('memory.bests', { '4x4, groups of 2, timed': timed, '4x4, groups of 2': untimed })
const { useBests } = await import('./bests')

it('keeps a timed best that was stored without its limit', () => {
  expect(load('memory.bests', {})).toEqual({
    '4x4, groups of 2, timed 90 s': timed,
    '4x4, groups of 2': untimed,
  })
})

it('finds the variant of a board by one trial deal, and tries again after a failure', async () => {
  const { rules } = game
  const prepare = vi
    .fn(async (config, seed) => rules.prepare(config, seed))
    .mockRejectedValueOnce(new Error('The worker did not load.'))
  const client = { rules, worker: () => ({ prepare }), dealKey: 'layout' }
  registerGames({ clients: { memory_match: { solo: async () => ({ default: client }) } } })
  const bests = useBests(createPinia())

  expect(bests.bestFor({ difficulty: 'medium' })).toBeUndefined()
  await vi.waitFor(() => expect(bests.bestFor({ difficulty: 'medium' })).toEqual(untimed))
  await vi.waitFor(() => expect(bests.bestFor({ difficulty: 'hard' })).toBeNull())
  await vi.waitFor(() => expect(bests.bestFor({ seed: 1 })).toBeNull())
  expect(prepare).toHaveBeenCalledTimes(4)
})
