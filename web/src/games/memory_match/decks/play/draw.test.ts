import { expect, it } from 'vitest'
import type { Pair } from '../../types'
import { drawPairs } from './draw'
import { caughtUp, withRound, type Counts, type Progress } from './progress'

const pairs = Array.from({ length: 20 }, (_, n): Pair => [`${n}`, `word ${n}`])
const fronts = (drawn: Pair[]) => drawn.map(([front]) => Number(front))
const progressOf = (counts: Record<string, Counts>): Progress => new Map(Object.entries(counts))

function seeded(state = 1) {
  return () => (state = (state * 48271) % 2147483647) / 2147483647
}

it('deals every pair once before any twice, to a player who misses none', () => {
  const [random, dealt] = [seeded(), [] as number[]]
  let progress: Progress | undefined
  for (let round = 0; round < 5; round++) {
    const faces = drawPairs(pairs, 4, progress, random) as string[][]
    const layout = faces.flat()
    progress = withRound(progress, { faces, layout, flips: [...layout.keys()] })
    dealt.push(...fronts(faces as Pair[]))
  }
  expect(dealt).not.toEqual(fronts(pairs))
  expect(dealt.sort((a, b) => a - b)).toEqual(fronts(pairs))
})

it('gives half the board to the pairs most missed, and the rest to those seen least', () => {
  const progress = progressOf({
    ...Object.fromEntries(fronts(pairs).map((n) => [n, { seen: 4, missed: 0 }])),
    3: { seen: 4, missed: 2 },
    5: { seen: 9, missed: 9 },
    7: { seen: 4, missed: 3 },
    11: { seen: 3, missed: 1 },
    13: { seen: 0, missed: 0 },
  })
  expect(fronts(drawPairs(pairs, 4, progress, seeded()))).toEqual([5, 7, 13, 11])
  expect(fronts(drawPairs(pairs, 5, progress, seeded()))).toEqual([5, 7, 13, 11, 3])
})

it('counts a miss once a round, and never for a blind guess', () => {
  const faces = [
    ['a', 'A'],
    ['b', 'b'],
    ['c', 'C'],
    ['d', 'D'],
  ]
  const layout = ['a', 'b', 'A', 'b', 'c', 'C', 'd', 'D']
  // a and b are guesses, A and a both fail though the other is known, and c is only ever second.
  const flips = [0, 1, 1, 4, 2, 4, 0, 5, 1, 3, 5]
  expect(withRound(progressOf({ b: { seen: 2, missed: 1 } }), { faces, layout, flips })).toEqual(
    progressOf({
      a: { seen: 1, missed: 1 },
      b: { seen: 3, missed: 1 },
      c: { seen: 1, missed: 0 },
    }),
  )
})

it('keeps rounds that are not uploaded, and counts none twice once they are', () => {
  const deck = { pairs: pairs.slice(0, 3), pair_ids: [7, 8, 9] }
  const own = progressOf({ 0: { seen: 2, missed: 1 }, removed: { seen: 1, missed: 0 } })
  const elsewhere = { pair_id: 8, seen: 3, missed: 0 }
  const expected = progressOf({ 0: { seen: 2, missed: 1 }, 1: { seen: 3, missed: 0 } })
  expect(caughtUp(own, deck, [{ pair_id: 7, seen: 1, missed: 0 }, elsewhere])).toEqual(expected)
  expect(caughtUp(own, deck, [{ pair_id: 7, seen: 2, missed: 1 }, elsewhere])).toEqual(expected)
})
