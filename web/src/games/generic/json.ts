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

export const without = (data: JsonObject, fields: string[]): JsonObject =>
  Object.fromEntries(Object.entries(data).filter(([field]) => !fields.includes(field)))

const sortFields = (_: string, part: Json) =>
  isObject(part)
    ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
    : part

/** Equal for equal values, whatever the order of their fields. */
export const fingerprint = (value: unknown): string =>
  (typeof value === 'object' ? JSON.stringify(value, sortFields) : JSON.stringify(value)) ?? ''

/** Of JSON values. It stops at the first difference, since there may be thousands to compare. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false
  if (Array.isArray(a) || Array.isArray(b)) {
    const isAsLong = Array.isArray(a) && Array.isArray(b) && a.length === b.length
    return isAsLong && a.every((part, index) => isSame(part, b[index]))
  }
  const fields = Object.keys(a)
  return (
    fields.length === Object.keys(b).length &&
    fields.every((field) => isSame((a as JsonObject)[field], (b as JsonObject)[field]))
  )
}
