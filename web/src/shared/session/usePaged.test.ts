// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { effectScope, nextTick, ref, type EffectScope } from 'vue'
import { usePaged } from './usePaged'

vi.mock('.', () => ({ useSession: () => ({ call: (work: () => unknown) => work() }) }))

const key = ref(0)
let newest: number
let page: EffectScope
let list: ReturnType<typeof usePaged<number>>

/** The server's list counts down from `newest`. */
async function readAfter(_: unknown, last = newest + 1) {
  return Array.from({ length: 50 }, (_, index) => last - 1 - index)
}

const loaded = () => vi.waitUntil(() => !list.isLoading.value, { interval: 1, timeout: 20_000 })
const shown = () => ({ first: list.items.value[0], count: list.items.value.length })

beforeEach(async () => {
  newest = 1000
  page = effectScope()
  page.run(() => (list = usePaged(() => key.value, readAfter)))
  await loaded()
})
afterEach(() => page.stop())

it.each([
  ['more', 'refresh'],
  ['refresh', 'more'],
] as const)('does both when %s is overtaken by %s', async (first, second) => {
  newest++
  await Promise.all([list[first](), list[second]()])
  expect(shown()).toEqual({ first: 1001, count: 100 })
  await list.refresh()
  expect(shown()).toEqual({ first: 1001, count: 100 })
})

it('does not carry a request for more over to another list', async () => {
  key.value++
  void list.more()
  await nextTick()
  await loaded()
  await list.refresh()
  expect(shown().count).toBe(50)
})
