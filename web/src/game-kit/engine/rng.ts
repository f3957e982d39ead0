/** The seeded generator that `engine/rng.py` specifies. The same seed gives the same draws. */
import { sha512 } from '@noble/hashes/sha2.js'
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js'
import type { Seed } from '../solo/rules'
import { at, range } from './collections'
import { InvalidConfig } from './errors'

const WORDS = 624
const OFFSET = 397

/** The seed as a number, in 32-bit words from the lowest, without leading zeros. */
function keyOf(seed: Seed): number[] {
  const key: number[] = []
  if (typeof seed === 'number' && seed >= 0) {
    key.push(seed % 2 ** 32, Math.floor(seed / 2 ** 32))
  } else {
    const text = utf8ToBytes(String(seed))
    const bytes = concatBytes(text, sha512(text))
    for (let end = bytes.length; end > 0; end -= 4) {
      key.push(bytes.subarray(Math.max(0, end - 4), end).reduce((word, byte) => word * 256 + byte))
    }
  }
  while (key.length > 1 && !key[key.length - 1]) key.pop()
  return key
}

const spread = (word: number, factor: number) => Math.imul(word ^ (word >>> 30), factor)

/** MT19937's `init_by_array`. Words are signed, which engines keep out of floating point. */
function seeded(key: Int32Array): Int32Array {
  const state = new Int32Array(WORDS)
  let word = (state[0] = 19650218)
  for (let n = 1; n < WORDS; n++) word = state[n] = (spread(word, 1812433253) + n) | 0
  const withKey = Math.max(WORDS, key.length)
  word = state[0]
  for (let n = 0; n < withKey + WORDS - 1; n++) {
    const index = 1 + (n % (WORDS - 1))
    const place = n % key.length
    const mixed = (state[index] as number) ^ spread(word, n < withKey ? 1664525 : 1566083941)
    word = state[index] = (mixed + (n < withKey ? (key[place] as number) + place : -index)) | 0
  }
  state[0] = 0x80000000
  return state
}

export class Rng {
  private readonly state: Int32Array
  private index = 0

  constructor(seed: Seed) {
    if (typeof seed !== 'string' && !Number.isSafeInteger(seed)) {
      throw new InvalidConfig('A seed is a string, or a whole number of up to 15 digits.')
    }
    this.state = seeded(Int32Array.from(keyOf(seed)))
  }

  /** MT19937's next 32 bits. */
  private word(): number {
    const { state, index } = this
    this.index = (index + 1) % WORDS
    const joined = (at(state, index) & 0x80000000) | (at(state, this.index) & 0x7fffffff)
    let word = at(state, (index + OFFSET) % WORDS) ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0)
    state[index] = word
    word ^= word >>> 11
    word ^= (word << 7) & 0x9d2c5680
    word ^= (word << 15) & 0xefc60000
    return (word ^ (word >>> 18)) >>> 0
  }

  /** From 0 to `count` − 1, for a `count` from 1 to 2³² − 1. */
  below(count: number): number {
    for (;;) {
      const drawn = this.word() >>> Math.clz32(count)
      if (drawn < count) return drawn
    }
  }

  shuffled<T>(items: Iterable<T>): T[] {
    const result = [...items]
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1)
      const item = at(result, last)
      result[last] = at(result, other)
      result[other] = item
    }
    return result
  }

  sampled<T>(items: readonly T[], count: number): T[] {
    let mostInPool = 1
    while (mostInPool < 3 * count) mostInPool *= 4
    if (items.length > 21 + (count > 5 ? mostInPool : 0)) {
      const places = new Set<number>()
      while (places.size < count) places.add(this.below(items.length))
      return [...places].map((place) => at(items, place))
    }
    const pool = [...items]
    return range(count).map((taken) => {
      const place = this.below(pool.length - taken)
      const item = at(pool, place)
      pool[place] = at(pool, pool.length - taken - 1)
      return item
    })
  }

  /** 128 bits, as 32 hexadecimal digits. */
  token(): string {
    const words = range(4).map(() => this.word())
    const bytes = words.flatMap((word) => [word, word >>> 8, word >>> 16, word >>> 24])
    return bytesToHex(Uint8Array.from(bytes))
  }
}
