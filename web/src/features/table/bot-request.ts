import type { Snapshot } from '@/shared/api/types'
import { isOutsideBot } from '@/game-kit/seats/names'

/** An empty seat, or else that of one of the server's bots, or else the viewer's own. */
export function seatForBot({ seats, seat, bot_requests }: Snapshot): number | undefined {
  const where = (fits: (each: (typeof seats)[number], index: number) => unknown) =>
    seats.flatMap((each, index) => (fits(each, index) ? [index] : []))
  return [
    ...where(({ user }) => !user),
    ...where(({ user, left }) => left && isOutsideBot(user)),
    ...where(({ user }) => user?.bot_level),
    ...where((_, index) => index === seat),
  ].find((index) => !bot_requests.some(({ seat_index }) => seat_index === index))
}
