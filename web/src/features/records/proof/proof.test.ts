import { createHash } from 'node:crypto'
import { expect, it } from 'vitest'
import type { Snapshot } from '@/shared/api/types'
import { checkProof } from './proof'
import { seenHash, recordDealHash } from './seen-deals'

const config = { rules: '标准', deal: { 9: null, 10: [2, 1] } }
const hash = createHash('sha256')
  .update('salt{"deal":{"10":[2,1],"9":null},"rules":"标准"}')
  .digest('hex')
const proof = { hash, salt: 'salt' }

it.each([
  ['witnessed', { config, proof }, hash],
  ['sound', { config, proof }, undefined],
  ['swapped', { config, proof }, 'another'],
  ['swapped', { config }, hash],
  ['broken', { config: { ...config, rules: '' }, proof }, hash],
  ['onDevice', { config, on_device: true }, undefined],
  ['swapped', { config, on_device: true }, hash],
  ['unproved', { config }, undefined],
])('a record is %s', (verdict, record, seen) => {
  expect(checkProof(record, seen).verdict).toBe(verdict)
})

const see = (id: string, round_number: number, hash: string, salt: string | null = null) =>
  recordDealHash({ id, round_number, deal: { hash, salt } } as Snapshot)

it('remembers the first hash seen in play, and none first seen afterwards', () => {
  see('a', 1, 'first')
  see('a', 1, 'second')
  see('a', 2, 'late', 'salt')
  expect([seenHash('a', 1), seenHash('a', 2)]).toEqual(['first', undefined])
})

it('forgets the oldest hashes', () => {
  for (let round = 1; round <= 301; round++) see('b', round, 'hash')
  expect([seenHash('b', 1), seenHash('b', 2)]).toEqual([undefined, 'hash'])
})
