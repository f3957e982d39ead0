import { useSession } from '@/shared/session'

/** Whose a game on this device is. Null stands for someone who had not signed in. */
export type Player = {
  token: string
  /** Absent until the server has said whose the token is. It outlasts the sign-in. */
  userId?: string
} | null

export function currentPlayer(): Player {
  const { token, userId } = useSession()
  return token ? { token, userId: userId ?? undefined } : null
}

/** Whether the game may be shown to whoever is here now. */
export function isHere(player: Player): boolean {
  const { token, userId } = useSession()
  return !player || player.token === token || player.userId === userId
}
