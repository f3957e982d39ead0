/** How a level starts, what may be done, and what each action does. */
import { at, Counter, isSameList } from '@/game-kit/engine/collections'
import { IllegalAction } from '@/game-kit/engine/errors'
import { hasFields } from '@/game-kit/engine/referee'
import { Rng } from '@/game-kit/engine/rng'
import * as is from '@/game-kit/engine/shapes'
import type { GameEvent } from '@/game-kit/solo/rules'
import { POWER_UPS, type PowerUp } from '../types'
import { numbered, winningLine, type Config, type Deal } from './config'
import { WIDTH } from './layouts'
import { faceOrder, pickingOrder, slotsNeeded } from './level-generator'
import { puzzleOf, type State } from './state'
import { facesOf, isFree, overlap, SIZE, type Tile } from './tiles'

/** Where moved-out tiles go: between the blind stacks. */
const SHELF_XS = [4, 6, 8]

/** The outcome of a shuffle: the ids on the board in an order that wins, and their faces. */
const SHUFFLED = is.struct({ line: is.listOf(is.integer()), faces: is.listOf(is.text()) })
type Shuffled = ReturnType<typeof SHUFFLED>

const WHY_NOT = {
  undo: 'There is no pick to take back.',
  shuffle: 'With this tray, no shuffle could be won.',
  move_out: `The tray has fewer than ${SHELF_XS.length} tiles.`,
}

export function start(config: Omit<Config, 'deal'>, deal: Deal): State {
  const tiles = numbered(deal)
  const y = Math.max(...tiles.map((tile) => tile.y))
  const rowIsTaken = tiles.some((tile) => SHELF_XS.some((x) => overlap(tile, { x, y })))
  const level = {
    ...config,
    tile_count: tiles.length,
    width: Math.max(WIDTH, ...tiles.map(({ x }) => x + SIZE)),
    height: y + SIZE + (rowIsTaken ? SIZE + 1 : 0),
    shuffle_seed: deal.shuffle_seed,
  }
  const { power_ups } = config
  return { level, tiles, tray: [], power_ups, line: winningLine(deal), picks: [], gave_up: false }
}

export const trayIsFull = ({ tray, level }: State) => tray.length >= level.capacity

export function usablePowerUps({ level, tray, picks, power_ups }: State): PowerUp[] {
  const fits = {
    undo: picks.length > 0,
    // Any order of faces can be laid on any board, so only the tray can rule a shuffle out.
    shuffle: slotsNeeded(new Counter(facesOf(tray)), level.match_count) <= level.capacity,
    move_out: tray.length >= SHELF_XS.length,
  }
  return POWER_UPS.filter((name) => power_ups[name] && fits[name])
}

export const isOver = (state: State) =>
  state.gave_up || !state.tiles.length || (trayIsFull(state) && !usablePowerUps(state).length)

export function dispatch(state: State, event: GameEvent): State {
  const plain = hasFields(event) ? event.action_type : undefined
  if (event.outcome && plain !== 'shuffle')
    throw new IllegalAction('Only a shuffle has an outcome.')
  if (event.action_type === 'pick' && hasFields(event, 'tile_id')) {
    return pick(state, pickable(state, event.action_data.tile_id))
  }
  if (plain === 'give_up') return { ...state, gave_up: true }
  const powerUp = POWER_UPS.find((name) => name === plain)
  if (!powerUp) {
    throw new IllegalAction(
      'The actions are pick {tile_id}, and with no data undo, shuffle, move_out and give_up;' +
        ` not '${event.action_type}' with ${JSON.stringify(event.action_data)}.`,
    )
  }
  if (!usablePowerUps(state).includes(powerUp)) {
    throw new IllegalAction(state.power_ups[powerUp] ? WHY_NOT[powerUp] : `No ${powerUp} is left.`)
  }
  if (powerUp !== 'shuffle') return powerUp === 'undo' ? undo(state) : moveOut(state)
  if (!event.outcome) throw new IllegalAction('The shuffle lacks its outcome.')
  return shuffle(state, is.parse(event.outcome, SHUFFLED, IllegalAction, 'outcome'))
}

function pickable(state: State, tileId: unknown): Tile {
  const tile = state.tiles.find(({ id }) => id === tileId)
  if (!tile) throw new IllegalAction(`There is no tile ${JSON.stringify(tileId)} on the board.`)
  if (trayIsFull(state)) throw new IllegalAction('The tray is full.')
  if (!isFree(tile, state.tiles)) throw new IllegalAction(`Tile ${tile.id} is covered.`)
  return tile
}

/** The tile goes after the last of its kind in the tray, or else at the end. */
function pick(state: State, tile: Tile): State {
  const others = state.tray.filter(({ face }) => face !== tile.face)
  const matches = state.tray.length - others.length + 1 === state.level.match_count
  const place = facesOf(state.tray).lastIndexOf(tile.face) + 1 || state.tray.length
  const picks = [...state.picks, { tile, tray_before: state.tray }]
  return {
    ...state,
    tiles: state.tiles.filter((other) => other !== tile),
    tray: matches ? others : [...state.tray.slice(0, place), tile, ...state.tray.slice(place)],
    picks: picks.length > state.power_ups.undo ? picks.slice(1) : picks,
  }
}

export function undo(state: State): State {
  const last = at(state.picks, state.picks.length - 1)
  return {
    ...state,
    tiles: byId([...state.tiles, last.tile]),
    tray: last.tray_before,
    picks: state.picks.slice(0, -1),
    power_ups: spent(state, 'undo'),
  }
}

/** The first three tiles of the tray go to the shelf, on top of any that lie there. */
export function moveOut(state: State): State {
  const y = state.level.height - SIZE
  const moved = SHELF_XS.map((x, n) => {
    const below = state.tiles.filter((other) => other.x === x && other.y === y)
    const layer = Math.max(-1, ...below.map((other) => other.layer)) + 1
    return { ...at(state.tray, n), x, y, layer, blind: false }
  })
  return {
    ...state,
    tiles: byId([...state.tiles, ...moved]),
    tray: state.tray.slice(moved.length),
    picks: [],
    power_ups: spent(state, 'move_out'),
  }
}

export function drawShuffle({ level, tiles, tray, power_ups }: State): Shuffled {
  const rng = new Rng(`${level.shuffle_seed} ${power_ups.shuffle}`)
  // It is there to help, so its line leaves a slot spare where it can.
  const faces = faceOrder(facesOf(tiles), facesOf(tray), level.match_count, level.capacity - 1, rng)
  return { line: pickingOrder(tiles, rng).map(({ id }) => id), faces }
}

function shuffle(state: State, { line, faces }: Shuffled): State {
  const sameIds = isSameList(
    [...line].sort((a, b) => a - b),
    state.tiles.map(({ id }) => id),
  )
  if (!sameIds || !isSameList([...faces].sort(), facesOf(state.tiles).sort())) {
    throw new IllegalAction("The shuffle's outcome does not have the tiles that are on the board.")
  }
  const faceOf = new Map(line.map((id, n) => [id, at(faces, n)]))
  const after = {
    ...state,
    tiles: state.tiles.map((tile) => ({ ...tile, face: faceOf.get(tile.id) as string })),
    line: [...state.line.filter((id) => !faceOf.has(id)), ...line],
    picks: [],
    power_ups: spent(state, 'shuffle'),
  }
  if (!puzzleOf(after).winsInOrder()) throw new IllegalAction("The shuffle's line does not win.")
  return after
}

const spent = ({ power_ups }: State, name: PowerUp) => ({
  ...power_ups,
  [name]: power_ups[name] - 1,
})

const byId = (tiles: Tile[]) => tiles.sort((a, b) => a.id - b.id)
