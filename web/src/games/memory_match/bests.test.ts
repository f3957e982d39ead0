// @vitest-environment happy-dom
import { createPinia } from 'pinia'
import { expect, it, vi } from 'vitest'
import { load, save } from '@/shared/platform/storage'

const [timed, untimed] = [9, 10].map((cost) => ({ cost, seconds: 30 }))
save('memory.bests', { '4x4, groups of 2, timed': timed, '4x4, groups of 2': untimed })
const { useBests } = await import('./bests')

it('keeps a timed best that was stored without its limit', () => {
  expect(load('memory.bests', {})).toEqual({
    '4x4, groups of 2, timed 90 s': timed,
    '4x4, groups of 2': untimed,
  })
})

it('asks the server once for the variant of a board, and again after a failure', async () => {
  const fetch = vi
    .fn()
    .mockRejectedValueOnce(new TypeError('offline'))
    .mockResolvedValueOnce(Response.json({ variant: '4x4, groups of 2' }))
    .mockResolvedValueOnce(Response.json({ variant: '6x6, groups of 2' }))
  vi.stubGlobal('fetch', fetch)
  const bests = useBests(createPinia())

  expect(bests.bestFor({ grid_cols: 4 })).toBeUndefined()
  await vi.waitFor(() => expect(bests.bestFor({ grid_cols: 4 })).toEqual(untimed))
  await vi.waitFor(() => expect(bests.bestFor({ grid_cols: 6 })).toBeNull())
  expect(fetch).toHaveBeenCalledTimes(3)
})
