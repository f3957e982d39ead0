/** Each user's larger data, in IndexedDB, which the next user of this browser must not find. */
import { createStore, del, delMany, get, keys, set } from 'idb-keyval'
import { keysUnder } from '.'

const database = createStore('cardhall', 'private')

/** The start of a key whose value the server does not have yet. It outlasts a sign-out. */
export const UNSENT = 'unsent/'

/** Holds what IndexedDB would not take, for as long as the page lives. */
const memory = new Map<string, unknown>()

async function orElse<Value>(work: () => Promise<Value>, fallback: Value): Promise<Value> {
  try {
    return await work()
  } catch {
    return fallback
  }
}

async function allKeys(): Promise<string[]> {
  return [...new Set([...memory.keys(), ...(await orElse(() => keys<string>(database), []))])]
}

export function privateStorage(owner: string) {
  const prefix = `${owner}/`
  return {
    async get<Value>(key: string): Promise<Value | undefined> {
      if (memory.has(prefix + key)) return memory.get(prefix + key) as Value
      return orElse(() => get<Value>(prefix + key, database), undefined)
    },
    /** False if the value will not outlive the page. */
    async set(key: string, value: unknown): Promise<boolean> {
      const isStored = await orElse(
        () => set(prefix + key, value, database).then(() => true),
        false,
      )
      if (isStored) memory.delete(prefix + key)
      else memory.set(prefix + key, value)
      return isStored
    },
    async remove(key: string): Promise<void> {
      memory.delete(prefix + key)
      await orElse(() => del(prefix + key, database), undefined)
    },
    async keys(start = ''): Promise<string[]> {
      const own = (await allKeys()).filter((key) => key.startsWith(prefix + start))
      return own.map((key) => key.slice(prefix.length))
    },
  }
}

export type PrivateStorage = ReturnType<typeof privateStorage>

async function erase(isErased: (owner: string, key: string) => boolean): Promise<void> {
  const erased = (await allKeys()).filter((key) => {
    const end = key.indexOf('/')
    return isErased(key.slice(0, end), key.slice(end + 1))
  })
  for (const key of erased) memory.delete(key)
  await orElse(() => delMany(erased, database), undefined)
}

/** Erases what the server can give again, of every owner but these. */
export const erasePrivateExcept = (owners: readonly (string | null | undefined)[]) =>
  erase((owner, key) => !owners.includes(owner) && !key.startsWith(UNSENT))

export const erasePrivateOf = (deleted: string) => erase((owner) => owner === deleted)

/** A key in `localStorage` for one user's work that the server does not have yet. */
export const unsentKey = (owner: string, name: string) => `unsent.${owner}.${name}`

export const othersUnsentKeys = (owner: string) =>
  keysUnder('unsent.').filter((key) => !key.startsWith(unsentKey(owner, '')))
