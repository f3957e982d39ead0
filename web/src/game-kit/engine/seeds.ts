import type { Json, Seed } from '../solo/rules'

/** 128 bits of the device's entropy. Unlike `crypto.subtle`, this works over plain HTTP. */
export function newSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16))
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
}

/** A table's config may hold its seed, as a shared level does. `prepare` checks that seed. */
export function splitSeed(tableConfig: object): { config: Json; seed: Seed } {
  const { seed, ...config } = tableConfig as Json
  return { config, seed: (seed ?? newSeed()) as Seed }
}
