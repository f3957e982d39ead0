import { load, save } from '@/shared/platform/storage'

export interface QuietHours {
  start: string
  end: string
}

/**
 * What the person at this browser has asked for. The server forgets a subscription that expires,
 * so this is what a new one is made from.
 */
export interface Wish {
  token: string
  quietHours: QuietHours | null
  /** What the server was last sent. */
  sent?: string
}

export const loadWish = () => load<Wish | null>('notifications', null)

export const saveWish = (wish: Wish | null) => void save('notifications', wish)
