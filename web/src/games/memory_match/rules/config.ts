/** A round's config: the board, its faces and the variant. */
import { at, Counter, isSameList, range } from '@/game-kit/engine/collections'
import { InvalidConfig } from '@/game-kit/engine/errors'
import type { Rng } from '@/game-kit/engine/rng'
import * as is from '@/game-kit/engine/shapes'
import { DEFAULT_THEME, isTheme, MOST_CARDS, THEMES, type ThemeName } from './themes'

const MOST_SEATS = 4
const MOST_FACE_CHARACTERS = 80

type Grid = [cols: number, rows: number]
export const GRIDS = {
  easy: [4, 3],
  medium: [4, 4],
  hard: [6, 6],
  expert: [8, 8],
} satisfies Record<string, Grid>
const DIFFICULTIES = Object.keys(GRIDS) as (keyof typeof GRIDS)[]

/** A group, or the one face that all of its cards have. */
type Entry = string | string[]

const FACE = is.text(1, MOST_FACE_CHARACTERS)
const LANGUAGE = is.matching(/^[A-Za-z]{2,8}(-[A-Za-z0-9]{1,8}){0,4}$/, 'a language tag')
const CONFIG = is.struct({
  difficulty: is.optional(is.oneOf(DIFFICULTIES)),
  grid_cols: is.optional(is.integer(1, MOST_CARDS)),
  grid_rows: is.optional(is.integer(1, MOST_CARDS)),
  theme: is.optional(is.text()),
  faces: is.optional(is.listOf(is.textOr(FACE, is.listOf(FACE)))),
  layout: is.optional(is.listOf(is.textOr(FACE, is.integer(0)))),
  max_face_up_count: is.withDefault(is.integer(2, MOST_CARDS), 2),
  flip_back_delay_ms: is.optional(is.integer(0, 60_000)),
  time_limit_seconds: is.optional(is.positive(86_400)),
  seats: is.optional(is.integer(1, MOST_SEATS)),
  first_player_index: is.withDefault(is.integer(0), 0),
  deck_id: is.omissible(is.matching(/^[\w-]{1,40}$/, "a deck's id")),
  pictures: is.omissible(is.mapOf(FACE, is.text(0, MOST_FACE_CHARACTERS))),
  languages: is.omissible(is.listOf(is.optional(LANGUAGE))),
})
type Config = ReturnType<typeof CONFIG>

export const readConfig = (given: unknown) => is.parse(given ?? {}, CONFIG, InvalidConfig, 'config')

/** With every default filled in: `faces` has the groups in play, and `layout` their cards. */
export function completed(config: Config, rng: Rng) {
  checkSeats(config)
  const [cols, rows] = gridOf(config)
  const size = config.max_face_up_count
  const theme = themeOf(config, Math.floor((cols * rows) / size))
  const entries = entriesOf(config, theme)
  checkEntries(entries, size)
  if (config.languages && config.languages.length !== size) {
    throw new InvalidConfig(`languages needs ${size} entries, one for each card of a group.`)
  }
  checkGrid(cols, rows, size, config.layout ? MOST_CARDS : entries.length)
  const { faces, layout } = deal(config, theme, entries, cols * rows, rng)
  const { pictures, ...rest } = config
  const dealtPictures = pictures && [...pictures].filter(([face]) => layout.includes(face))
  return {
    ...rest,
    ...(dealtPictures && { pictures: Object.fromEntries(dealtPictures) }),
    faces,
    layout,
    difficulty: DIFFICULTIES.find((name) => isSameList(GRIDS[name], [cols, rows])) ?? null,
    grid_cols: cols,
    grid_rows: rows,
    theme,
    flip_back_delay_ms:
      config.flip_back_delay_ms ?? THEMES[theme ?? DEFAULT_THEME].flip_back_delay_ms,
    seats: 1,
  }
}

function checkSeats({ seats, first_player_index }: Config) {
  if (seats !== null && seats !== 1) {
    throw new InvalidConfig(`The config is for ${seats} seats, but there are 1.`)
  }
  if (first_player_index) {
    throw new InvalidConfig('first_player_index must be below 1, the number of seats.')
  }
}

function gridOf({ difficulty, grid_cols, grid_rows, layout }: Config): Grid {
  if (grid_cols === null && grid_rows === null) {
    if (difficulty || !layout?.length) return GRIDS[difficulty ?? 'medium']
    let rows = Math.floor(Math.sqrt(layout.length))
    while (layout.length % rows) rows--
    return [layout.length / rows, rows]
  }
  if (grid_cols === null || grid_rows === null) {
    throw new InvalidConfig('Give both grid_cols and grid_rows, or neither.')
  }
  if (difficulty && !isSameList(GRIDS[difficulty], [grid_cols, grid_rows])) {
    throw new InvalidConfig(`The difficulty ${difficulty} is not ${grid_cols}×${grid_rows}.`)
  }
  return [grid_cols, grid_rows]
}

function checkGrid(cols: number, rows: number, size: number, groupCount: number) {
  const [count, mostCards] = [cols * rows, Math.min(MOST_CARDS, groupCount * size)]
  let fault
  if (count > MOST_CARDS) fault = `has over ${MOST_CARDS} cards`
  else if (count % size) fault = `cannot be dealt in groups of ${size}`
  else if (count > mostCards) {
    fault = `needs ${count / size} different faces, but there are ${groupCount}`
  } else return
  const working: Grid[] = []
  for (let r = 1; r * r <= mostCards; r++) {
    for (let c = r; c * r <= mostCards; c++) if ((c * r) % size === 0) working.push([c, r])
  }
  const distance = ([c, r]: Grid) =>
    (c - Math.max(cols, rows)) ** 2 + (r - Math.min(cols, rows)) ** 2
  const nearest = working.sort((a, b) => distance(a) - distance(b)).slice(0, 3)
  const sizes = nearest.map((grid) => grid.join('×')).join(', ') || 'none'
  throw new InvalidConfig(`A ${cols}×${rows} board ${fault}. Sizes that work: ${sizes}.`)
}

const namesFaces = ({ layout }: Config) => layout?.some((place) => typeof place === 'string')

function themeOf(config: Config, groupCount: number): ThemeName | null {
  const { theme } = config
  if (theme !== null) {
    if (isTheme(theme)) return theme
    const known = Object.keys(THEMES).join(', ')
    throw new InvalidConfig(`There is no theme '${theme}'. The themes: ${known}.`)
  }
  if (config.faces || namesFaces(config)) return null
  return groupCount <= THEMES[DEFAULT_THEME].faces.length ? DEFAULT_THEME : 'numbers'
}

function entriesOf(config: Config, theme: ThemeName | null): Entry[] {
  if (config.faces) return config.faces
  if (namesFaces(config)) return [...new Set(config.layout?.map(String))]
  return THEMES[theme ?? DEFAULT_THEME].faces
}

const groupOf = (entry: Entry, size: number) =>
  typeof entry === 'string' ? range(size).map(() => entry) : entry

/** What Python's `str.split` splits at, which is not quite `\s`. */
// eslint-disable-next-line no-control-regex
const SPACES = /[\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+/

/** Equal for two faces that nobody could tell apart. */
const asItLooks = (face: string) => face.normalize('NFC').split(SPACES).filter(Boolean).join(' ')

function checkEntries(entries: Entry[], size: number) {
  const firstWith = new Map<string, number>()
  entries.forEach((entry, index) => {
    if (typeof entry !== 'string' && entry.length !== size) {
      throw new InvalidConfig(`faces[${index}] has ${entry.length} cards, but a group has ${size}.`)
    }
    for (const face of groupOf(entry, 1).map(asItLooks)) {
      if (!face) throw new InvalidConfig(`faces[${index}] is blank.`)
      const first = firstWith.get(face) ?? index
      if (first !== index) {
        throw new InvalidConfig(`faces[${first}] and faces[${index}] both have '${face}'.`)
      }
      firstWith.set(face, index)
    }
  })
}

function deal(config: Config, theme: ThemeName | null, entries: Entry[], count: number, rng: Rng) {
  const size = config.max_face_up_count
  if (config.layout) {
    if (config.layout.length !== count) {
      const { length } = config.layout
      throw new InvalidConfig(`The layout has ${length} cards, but the board has ${count}.`)
    }
    const layout = facesOfLayout(config.layout, entries, size)
    return { faces: groupsIn(layout, entries, size), layout }
  }
  const inOrder = !config.faces && theme && THEMES[theme].in_order
  const chosen = inOrder ? entries.slice(0, count / size) : rng.sampled(entries, count / size)
  const faces = chosen.map((entry) => groupOf(entry, size))
  return { faces, layout: rng.shuffled(faces.flat()) }
}

function facesOfLayout(layout: (string | number)[], entries: Entry[], size: number): string[] {
  const placed = new Counter<number>()
  return layout.map((place) => {
    if (typeof place === 'string') return place
    if (place >= entries.length) {
      throw new InvalidConfig(`The layout has group ${place}; they are 0 to ${entries.length - 1}.`)
    }
    const earlier = placed.of(place)
    placed.set(place, earlier + 1)
    return at(groupOf(at(entries, place), size), earlier % size)
  })
}

function groupsIn(layout: string[], entries: Entry[], size: number): string[][] {
  const dealt = new Counter(layout)
  const used = entries
    .filter((entry) => groupOf(entry, 1).some((face) => dealt.has(face)))
    .map((entry) => groupOf(entry, size))
  const wanted = new Counter(used.flat())
  for (const face of [...dealt.keys(), ...wanted.keys()]) {
    if (dealt.of(face) !== wanted.of(face)) {
      const fault = `${dealt.of(face)} of '${face}', not ${wanted.of(face)}`
      throw new InvalidConfig(`The layout has ${fault}.`)
    }
  }
  return used
}
