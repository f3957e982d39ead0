/** What the rules need of lists, where Python has it built in. */

/** For a place that is known to exist. */
export const at = <T>(items: ArrayLike<T>, index: number) => items[index] as T

export const range = (count: number) => Array.from({ length: count }, (_, n) => n)

export const sum = (numbers: Iterable<number>) => [...numbers].reduce((a, b) => a + b, 0)

/** In the order in which the keys first come. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>()
  for (const item of items) {
    const group = groups.get(keyOf(item))
    if (group) group.push(item)
    else groups.set(keyOf(item), [item])
  }
  return groups
}

export class Counter<Key> extends Map<Key, number> {
  constructor(keys: Iterable<Key> = []) {
    super()
    for (const key of keys) this.set(key, this.of(key) + 1)
  }

  of(key: Key): number {
    return this.get(key) ?? 0
  }
}

/** Orders lists as Python orders tuples. */
export function compare(a: readonly number[], b: readonly number[]): number {
  for (let n = 0; n < a.length && n < b.length; n++) {
    if (a[n] !== b[n]) return at(a, n) - at(b, n)
  }
  return a.length - b.length
}

/** The first of the items whose key is the least. */
export function least<T>(items: Iterable<T>, keyOf: (item: T) => number[]): T | undefined {
  let best: { item: T; key: number[] } | undefined
  for (const item of items) {
    const key = keyOf(item)
    if (!best || compare(key, best.key) < 0) best = { item, key }
  }
  return best?.item
}

export function isSameList<T>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && a.every((item, n) => item === b[n])
}
