import { ref, watch, type Ref } from 'vue'

const PREFIX = 'cardhall.'

/** Holds what `localStorage` would not take, for as long as the page lives. */
const memory = new Map<string, unknown>()

export function load<Value>(key: string, fallback: Value): Value {
  if (memory.has(key)) return memory.get(key) as Value
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') ?? fallback
  } catch {
    return fallback
  }
}

/** Whether `key` has ever been saved, even as null. */
export function isStored(key: string): boolean {
  try {
    return memory.has(key) || localStorage.getItem(PREFIX + key) !== null
  } catch {
    return false
  }
}

/** Whether all that was saved would outlive the page. */
export const isAllStored = () => memory.size === 0

/** False if the value will not outlive the page. */
export function save(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value))
    memory.delete(key)
    return true
  } catch {
    memory.set(key, value)
    return false
  }
}

export function remove(key: string): void {
  memory.delete(key)
  try {
    localStorage.removeItem(PREFIX + key)
  } catch {
    // A browser that forbids storage has kept nothing.
  }
}

/** The saved keys that start with `prefix`. */
export function keysUnder(prefix: string): string[] {
  const keys = new Set(memory.keys())
  try {
    for (const name of Object.keys(localStorage)) {
      if (name.startsWith(PREFIX)) keys.add(name.slice(PREFIX.length))
    }
  } catch {
    // Then all that was saved is in memory.
  }
  return [...keys].filter((key) => key.startsWith(prefix))
}

/** Removes everything that was ever saved, apart from the keys in `kept`. */
export function eraseAllBut(kept: readonly string[]): void {
  for (const key of keysUnder('')) if (!kept.includes(key)) remove(key)
}

/** A ref that outlives the page. A stored value of another type, or not in `choices`, is ignored. */
export function persisted<Value>(
  key: string,
  fallback: Value,
  choices?: readonly Value[],
): Ref<Value> {
  const stored = load(key, fallback)
  const isSound = choices?.includes(stored) ?? typeof stored === typeof (fallback ?? '')
  const state = ref(isSound ? stored : fallback) as Ref<Value>
  watch(state, (value) => save(key, value), { flush: 'sync' })
  return state
}
