import { expect, it } from 'vitest'
import { casesFromPython } from '../../../tests/python-cases'
import type { Seed } from '../solo/rules'
import { range } from './collections'
import { InvalidConfig } from './errors'
import { Rng } from './rng'
import { splitSeed } from './seeds'

interface Draws {
  seed: Seed
  below: [count: number, drawn: number][]
  shuffled: number[]
  sampled: [size: number, drawn: number[]][]
}

it('draws what Python draws, from every kind of seed', () => {
  const cases = casesFromPython<Draws[]>('chance')
  expect(cases.length).toBeGreaterThan(10)
  for (const draws of cases) {
    const rng = new Rng(draws.seed)
    expect({
      seed: draws.seed,
      below: draws.below.map(([count]) => [count, rng.below(count)]),
      shuffled: rng.shuffled(range(draws.shuffled.length)),
      sampled: draws.sampled.map(([size, { length }]) => [size, rng.sampled(range(size), length)]),
      token: rng.token(),
    }).toEqual(draws)
  }
})

it.each([0.5, 2 ** 53, [1], {}])('refuses the seed %j', (seed) => {
  expect(() => new Rng(seed as Seed)).toThrow(InvalidConfig)
})

it("takes a table's own seed, even 0, and otherwise a new one each time", () => {
  expect(splitSeed({ seed: 0, mode: 'a' })).toEqual({ config: { mode: 'a' }, seed: 0 })
  expect(splitSeed({ seed: null }).seed).toMatch(/^[0-9a-f]{32}$/)
  expect(splitSeed({}).seed).not.toBe(splitSeed({}).seed)
})
