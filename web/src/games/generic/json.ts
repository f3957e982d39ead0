import type { Json, JsonObject } from './types'

export const isObject = (value: Json | undefined): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const isScalar = (value: Json) => value === null || typeof value !== 'object'

export const isEmpty = (value: Json) =>
  value === null || value === '' || (typeof value === 'object' && Object.keys(value).length === 0)

/** Rows of one length, which is not nought. */
export const isGrid = (value: Json | undefined): value is Json[][] =>
  Array.isArray(value) &&
  value.length > 0 &&
  value.every((row) => Array.isArray(row) && row.length > 0) &&
  new Set(value.map((row) => (row as Json[]).length)).size === 1

/** Equal for equal values, whatever the order of their fields. */
export const fingerprint = (value: unknown): string =>
  JSON.stringify(value, (_, part: Json) =>
    isObject(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  ) ?? ''

export const isSame = (a: unknown, b: unknown) => a === b || fingerprint(a) === fingerprint(b)
