/** A deck reaches a table, or a link, in one request of at most 64 KiB. A long one does not fit. */
import type { Config } from '../setup/config'
import type { Pair } from '../types'

const MOST_BYTES = 60_000

const bytesOf = (value: unknown) => new TextEncoder().encode(JSON.stringify(value)).length

export const fitsInRequest = (pairs: readonly Pair[]) => bytesOf(pairs) <= MOST_BYTES

/** With as many of its pairs as fit, drawn at random. That is always enough for the largest board. */
export function fittedToRequest(config: Config): Config {
  if (!config.faces || fitsInRequest(config.faces)) return config
  const [left, faces] = [[...config.faces], [] as Pair[]]
  for (let room = MOST_BYTES - 1; ;) {
    const [pair] = left.splice(Math.floor(Math.random() * left.length), 1)
    if (!pair || (room -= bytesOf(pair) + 1) < 0) return { ...config, faces }
    faces.push(pair)
  }
}
