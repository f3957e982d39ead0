/** What the player may know. A wholly hidden tile shows only its place. */
import { sum } from '@/game-kit/engine/collections'
import type { PowerUp, Result, View } from '../types'
import { isOver, trayIsFull, usablePowerUps } from './reducer'
import type { State } from './state'
import { isHidden, withCovers } from './tiles'

export const pickAction = (tile_id: number) => ({ action_type: 'pick', action_data: { tile_id } })
export const plainAction = (action_type: PowerUp | 'give_up') => ({ action_type, action_data: {} })

export const resultOf = (state: State): Result | null =>
  isOver(state) ? { won: !state.tiles.length } : null

export const powerUpsUsed = ({ level, power_ups }: State) =>
  sum(Object.values(level.power_ups)) - sum(Object.values(power_ups))

export function viewOf(state: State, seat: 0 | null): View {
  const { level } = state
  const result = resultOf(state)
  const coversOf = withCovers(state.tiles)
  const tiles = state.tiles.map((tile) => {
    const { id, x, y, layer, face, blind } = tile
    const covers = coversOf.get(tile) ?? []
    return { id, x, y, layer, free: !covers.length, face: isHidden(covers) ? null : face, blind }
  })
  const pickable = trayIsFull(state) ? [] : tiles.filter(({ free }) => free)
  const legal = [
    ...pickable.map(({ id }) => pickAction(id)),
    ...usablePowerUps(state).map(plainAction),
    plainAction('give_up'),
  ]
  return {
    seat,
    difficulty: level.difficulty,
    mode: level.mode,
    width: level.width,
    height: level.height,
    tile_count: level.tile_count,
    tiles,
    tray: state.tray.map(({ id, face }) => ({ id, face })),
    capacity: level.capacity,
    match_count: level.match_count,
    power_ups: state.power_ups,
    power_ups_used: powerUpsUsed(state),
    legal_actions: seat === null || result ? [] : legal,
    result,
  }
}
