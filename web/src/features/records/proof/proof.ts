import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import type { Replay } from '@/shared/api/types'

/**
 * - `onDevice`: a device dealt and timed the round, so there never was a hash.
 * - `unproved`: the record has no hash to check.
 * - `broken`: its deal does not give its own hash.
 * - `swapped`: it does, but this device saw another hash during play.
 * - `sound`: it does, and this device has nothing to compare it with.
 * - `witnessed`: it gives the very hash that this device saw.
 */
type Verdict = 'onDevice' | 'unproved' | 'broken' | 'swapped' | 'sound' | 'witnessed'

export interface ProofCheck {
  verdict: Verdict
  computed?: string
  seen?: string
}

type Provable = Pick<Replay['record'], 'config' | 'proof' | 'on_device'>

export function checkProof(record: Provable, seen: string | undefined): ProofCheck {
  const { config, proof, on_device } = record
  if (!proof) return { verdict: seen ? 'swapped' : on_device ? 'onDevice' : 'unproved', seen }
  // Not `crypto.subtle`, which a page on plain HTTP does not have.
  const computed = bytesToHex(sha256(utf8ToBytes(proof.salt + sortedJson(config))))
  if (computed !== proof.hash) return { verdict: 'broken', computed, seen }
  if (!seen) return { verdict: 'sound', computed }
  return { verdict: seen === computed ? 'witnessed' : 'swapped', computed, seen }
}

/** Written out by hand, since an object keeps keys such as "10" in an order of its own. */
function sortedJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(sortedJson).join()}]`
  if (value === null || typeof value !== 'object') return JSON.stringify(value)
  const fields = Object.entries(value)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, field]) => `${JSON.stringify(key)}:${sortedJson(field)}`)
  return `{${fields.join()}}`
}
