/** A guest's token is their only way in, so this browser keeps each until it is told to forget. */
import { load, save } from '@/shared/platform/storage'

export const KEPT_GUESTS = 'guests'

export interface KeptGuest {
  token: string
  name: string
  /** Absent if the server has never said whose the token is. */
  id?: string
  avatar?: string | null
  /** In seconds. It tells two guests of one name apart. */
  seenAt: number
}

/** The latest first. Read afresh each time, since tabs share the list. */
export function keptGuests(): KeptGuest[] {
  const stored = load<unknown>(KEPT_GUESTS, [])
  const isSound = (guest?: KeptGuest) =>
    typeof guest?.token === 'string' && typeof guest.name === 'string'
  return Array.isArray(stored) ? stored.filter(isSound) : []
}

export function keepGuest(guest: Omit<KeptGuest, 'seenAt'>): void {
  const others = keptGuests().filter(
    ({ token, id }) => token !== guest.token && !(id && id === guest.id),
  )
  save(KEPT_GUESTS, [{ ...guest, seenAt: Date.now() / 1000 }, ...others])
}

export function dropGuest(token: string | null, id?: string): void {
  const all = keptGuests()
  const others = all.filter((guest) => guest.token !== token && !(id && id === guest.id))
  if (others.length < all.length) save(KEPT_GUESTS, others)
}
