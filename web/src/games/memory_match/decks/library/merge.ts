import type { Pair } from '../../types'
import { faceOf, finished, type Content } from '../deck'

const signature = (value: unknown) => JSON.stringify(value)

/**
 * Two devices' edits of `base` as one deck. Each one's additions, changes and removals count. Where
 * both changed a pair, both versions stay for the maker to choose. With no `base`, nothing goes.
 */
export function merged(base: Content | undefined, typed: Content, stored: Content): Content {
  const [before, mine, theirs] = [base && finished(base), finished(typed), finished(stored)]
  const [wasThere, inMine, inTheirs] = [before, mine, theirs].map(
    (content) => new Set(content?.pairs.map(signature)),
  ) as [Set<string>, Set<string>, Set<string>]

  const added = new Set(
    theirs.pairs.filter((pair) => !wasThere.has(signature(pair)) && !inMine.has(signature(pair))),
  )
  const addedWith = new Map([...added].flatMap((pair) => pair.map((side) => [faceOf(side), pair])))
  const pairs = mine.pairs.flatMap((pair): Pair[] => {
    if (!wasThere.has(signature(pair)) || inTheirs.has(signature(pair))) return [pair]
    // A pair that they changed keeps its place.
    const successor = pair.map((side) => addedWith.get(faceOf(side))).find(Boolean)
    return successor && added.delete(successor) ? [successor] : []
  })

  /** Whoever changed these fields, and this device if both did. */
  const author = (...fields: (keyof Content)[]) =>
    fields.every((field) => signature(mine[field]) === signature(before?.[field])) ? theirs : mine
  const { grid_cols, grid_rows } = author('grid_cols', 'grid_rows')
  return {
    name: author('name').name,
    pairs: [...pairs, ...added],
    languages: author('languages').languages,
    grid_cols,
    grid_rows,
    flip_back_delay_ms: author('flip_back_delay_ms').flip_back_delay_ms,
  }
}
