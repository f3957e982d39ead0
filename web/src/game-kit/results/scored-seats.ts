import type { Seat, Snapshot } from '@/shared/api/types'

/**
 * The seats of a round that is over, with whoever its points went to. A seat can change hands
 * before the next deal, and its new holder has a total of their own.
 */
export function scoredSeats({ seats, former_players, round_number }: Snapshot): Seat[] {
  return seats.map((seat, index) => {
    const player = former_players.find(
      ({ seat_index, last_round }) => seat_index === index && last_round === round_number,
    )
    return player ? { ...seat, user: player.user, score: player.score } : seat
  })
}
