/** A level's config: its difficulty, its tray, its power-ups and its deal. */
import { at, Counter, isSameList, range } from '@/game-kit/engine/collections'
import { InvalidConfig } from '@/game-kit/engine/errors'
import type { Rng } from '@/game-kit/engine/rng'
import * as is from '@/game-kit/engine/shapes'
import { COLORS, GRADES, PICTURES, SHAPES } from './grades'
import { layOut } from './layouts'
import { faceOrder, pickingOrder } from './level-generator'
import { Puzzle } from './solver'
import { cellsOf, facesOf, MOST_TILES, type Tile } from './tiles'

const LEAST_MATCH_COUNT = 2
const MOST_CAPACITY = 12

const uses = (usual: number) => is.withDefault(is.integer(0, 99), usual)
const COORDINATE = is.integer(0, 2 * MOST_TILES)
const DEALT_TILE = is.struct({
  x: COORDINATE,
  y: COORDINATE,
  layer: COORDINATE,
  blind: is.withDefault(is.boolean, false),
  face: is.text(1, 24),
})
const DEAL = is.struct({
  tiles: is.listOf(DEALT_TILE),
  line: is.optional(is.listOf(is.integer())),
  shuffle_seed: is.withDefault(is.text(0, 64), ''),
})
const CONFIG = is.struct({
  difficulty: is.withDefault(is.oneOf(Object.keys(GRADES) as (keyof typeof GRADES)[]), 'medium'),
  mode: is.withDefault(is.oneOf(['pictures', 'color_shape'] as const), 'pictures'),
  tile_count: is.optional(is.integer()),
  capacity: is.withDefault(is.integer(), 7),
  match_count: is.withDefault(is.integer(), 3),
  power_ups: is.withDefault(is.struct({ undo: uses(3), shuffle: uses(1), move_out: uses(1) }), {}),
  deal: is.optional(DEAL),
})
export type Deal = ReturnType<typeof DEAL>
export type Config = ReturnType<typeof CONFIG>

export const numbered = (deal: Deal): Tile[] => deal.tiles.map((tile, id) => ({ ...tile, id }))
export const winningLine = (deal: Deal) => deal.line ?? range(deal.tiles.length)

export function readConfig(given: unknown): Config {
  const config = is.parse(given ?? {}, CONFIG, InvalidConfig, 'config')
  const { capacity, match_count } = config
  if (match_count < LEAST_MATCH_COUNT) {
    throw new InvalidConfig(
      `match_count is a whole number of ${LEAST_MATCH_COUNT} or more, not ${match_count}.`,
    )
  }
  if (capacity < match_count) {
    throw new InvalidConfig(`A capacity of ${capacity} cannot hold a match of ${match_count}.`)
  }
  if (capacity > MOST_CAPACITY) {
    throw new InvalidConfig(`capacity is at most ${MOST_CAPACITY}, not ${capacity}.`)
  }
  if (config.tile_count !== null) checkCount(config.tile_count, match_count)
  if (config.deal) checkDeal(config.deal, config)
  return config
}

/** With every default filled in, and a deal. As in Python's, only a blind tile has `blind`. */
export function completed(config: Config, rng: Rng) {
  const deal = config.deal ?? newDeal(config, rng)
  const tiles = deal.tiles.map(({ blind, ...tile }) => (blind ? { ...tile, blind } : tile))
  return { ...config, tile_count: tiles.length, deal: { ...deal, tiles, line: winningLine(deal) } }
}

function newDeal(config: Config, rng: Rng): Deal {
  const [grade, size] = [GRADES[config.difficulty], config.match_count]
  const matches = Math.floor((config.tile_count ?? grade.tile_count) / size)
  const kinds = kindsOf(config.mode, grade.kinds, rng)
  const faces = range(matches * size).map((n) => at(kinds, (n % matches) % kinds.length))
  const places = layOut(faces.length, rng)
  const order = pickingOrder(places, rng)
  const inOrder = faceOrder(faces, [], size, config.capacity - grade.spare_slots, rng)
  return {
    tiles: places.map((place) => ({ ...place, face: at(inOrder, order.indexOf(place)) })),
    line: order.map((place) => places.indexOf(place)),
    shuffle_seed: rng.token(),
  }
}

/** In `color_shape`, few colours in many shapes, so that neither alone tells a kind. */
function kindsOf(mode: Config['mode'], count: number, rng: Rng): string[] {
  if (mode === 'pictures') return rng.sampled(PICTURES, count)
  const colors = rng.sampled(COLORS, COLORS.length)
  const shapes = rng.sampled(SHAPES, SHAPES.length).slice(0, Math.ceil(count / 2))
  return colors.flatMap((color) => shapes.map((shape) => `${color}-${shape}`)).slice(0, count)
}

function checkCount(count: number, matchCount: number) {
  if (count > MOST_TILES) {
    throw new InvalidConfig(`A level has at most ${MOST_TILES} tiles, not ${count}.`)
  }
  if (count >= matchCount && count % matchCount === 0) return
  const below = Math.max(matchCount, count - (count % matchCount))
  const working = below + matchCount <= MOST_TILES ? `${below} or ${below + matchCount}` : below
  throw new InvalidConfig(
    `A tile_count of ${count} does not clear in matches of ${matchCount}. Try ${working}.`,
  )
}

function checkDeal(deal: Deal, { tile_count, capacity, match_count }: Config) {
  const { length } = deal.tiles
  checkCount(length, match_count)
  if (tile_count !== null && tile_count !== length) {
    throw new InvalidConfig(`tile_count is ${tile_count}; the deal has ${length}.`)
  }
  const [tiles, line] = [numbered(deal), winningLine(deal)]
  const fault = boardFault(tiles, match_count)
  if (fault) throw new InvalidConfig(`The deal cannot be played: ${fault}.`)
  const ids = [...line].sort((a, b) => a - b)
  if (!isSameList(ids, range(length))) {
    throw new InvalidConfig(`The deal's line must have each id from 0 to ${length - 1} once.`)
  }
  const inLine = line.map((id) => at(tiles, id))
  if (!new Puzzle(inLine, capacity, match_count).winsInOrder()) {
    throw new InvalidConfig("The deal's line (by default, the order of its tiles) does not win.")
  }
}

function boardFault(tiles: Tile[], matchCount: number): string | undefined {
  const taken = new Map<string, number>()
  for (const tile of tiles) {
    for (const cell of cellsOf(tile).map((cell) => `${tile.layer} ${cell}`)) {
      const other = taken.get(cell)
      if (other !== undefined) return `tiles ${other} and ${tile.id} overlap on layer ${tile.layer}`
      taken.set(cell, tile.id)
    }
  }
  for (const [face, count] of new Counter(facesOf(tiles))) {
    if (count % matchCount) return `${count} of '${face}' do not clear in matches of ${matchCount}`
  }
}
