/** The moves that several cards of the hand make together, and what a selection leaves of them. */
import { CARD_FIELDS, CARD_LIST_FIELDS } from '../../conventions'
import { fingerprint } from '../../json'
import type { Json, Move } from '../../types'

/** Copies of a card are of one kind, which is the place of the first of them in the hand. */
type Kind = number

export interface Combination {
  move: Move
  /** In ascending order. */
  kinds: Kind[]
}

export interface Combinations {
  kindAt: Kind[]
  all: Combination[]
}

const ascending = (a: number, b: number) => a - b

/** Whether `whole` has all of `part`, with each repeat. Both are in ascending order. */
function holds(whole: Kind[], part: Kind[]): boolean {
  let found = 0
  for (const kind of whole) if (kind === part[found]) found++
  return found === part.length
}

/** Null unless some move has a list of cards from the hand. Then a move of one card counts too. */
export function combinationsOf(moves: Move[], hand: Json[]): Combinations | null {
  const keys = hand.map(fingerprint)
  const kindAt = keys.map((key) => keys.indexOf(key))
  const held = [...kindAt].sort(ascending)
  // Thousands of moves name the same few cards, which are mostly numbers and texts.
  const known = new Map<Json, Kind>()

  function kindOf(card: Json): Kind {
    let kind = known.get(card)
    if (kind === undefined) known.set(card, (kind = keys.indexOf(fingerprint(card))))
    return kind
  }

  function kindsIn(cards: Json | undefined): Kind[] | undefined {
    if (!Array.isArray(cards) || cards.length === 0) return undefined
    const kinds = cards.map(kindOf).sort(ascending)
    return holds(held, kinds) ? kinds : undefined
  }

  const all: Combination[] = []
  let hasLists = false
  for (const move of moves) {
    const fieldAmong = (fields: string[]) =>
      move.action_data[fields.find((field) => field in move.action_data) ?? '']
    const card = fieldAmong(CARD_FIELDS)
    const single = card === undefined ? undefined : kindsIn([card])
    const kinds = single ?? kindsIn(fieldAmong(CARD_LIST_FIELDS))
    if (kinds) all.push({ move, kinds })
    if (kinds && !single) hasLists = true
  }
  return hasLists ? { kindAt, all } : null
}

export interface Prospects {
  /** The moves that have just the selected cards. */
  fitting: Move[]
  /** For each card of the hand, whether it is selected or some move has it with those that are. */
  open: boolean[]
  /** Whether any move has the selected cards. */
  isPossible: boolean
}

/** `selected` has places in the hand, in any order. */
export function prospectsOf({ kindAt, all }: Combinations, selected: number[]): Prospects {
  const chosen = selected.flatMap((place) => kindAt[place] ?? []).sort(ascending)
  const [fitting, wanted] = [[] as Move[], new Set<Kind>()]
  for (const { move, kinds } of all) {
    if (!holds(kinds, chosen)) continue
    if (kinds.length === chosen.length) fitting.push(move)
    let found = 0
    for (const kind of kinds) {
      if (kind === chosen[found]) found++
      else wanted.add(kind)
    }
  }
  const open = kindAt.map((kind, place) => wanted.has(kind) || selected.includes(place))
  return { fitting, open, isPossible: fitting.length > 0 || wanted.size > 0 }
}

/** The places of a move's cards. Among copies, those in `preferred` come first. */
export function placesOf({ kindAt, all }: Combinations, move: Move, preferred: number[]): number[] {
  const places = [...new Set([...preferred, ...kindAt.keys()])]
  const take = (kind: Kind) =>
    places.splice(
      places.findIndex((place) => kindAt[place] === kind),
      1,
    )
  return all.find((each) => each.move === move)?.kinds.flatMap(take) ?? []
}
