import { load, save } from '.'

/** Stored values by name, of which only the latest `limit` are kept. Tabs share them. */
export function recents<Value>(key: string, limit: number) {
  const entries = () => {
    const stored = load<unknown>(key, [])
    return (Array.isArray(stored) ? stored.filter(Array.isArray) : []) as [
      name: string,
      value: Value,
    ][]
  }
  return {
    get: (name: string) => entries().find(([known]) => known === name)?.[1],
    set(name: string, value: Value) {
      save(key, [...entries().filter(([known]) => known !== name), [name, value]].slice(-limit))
    },
    remove(isStale: (name: string) => boolean) {
      save(
        key,
        entries().filter(([known]) => !isStale(known)),
      )
    },
  }
}
