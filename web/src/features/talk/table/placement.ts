/** Where the talk can lie on a table without covering what the player needs. All in pixels. */

export interface Box {
  left: number
  top: number
  right: number
  bottom: number
}

export const widthOf = (box: Box) => box.right - box.left
export const heightOf = (box: Box) => box.bottom - box.top

/** Room for the field and its button, and for nothing else. */
export const LEAST = { width: 132, height: 56 }
const COMFORTABLE = { width: 210, height: 260 }
/** The panel leaves its place only for one that is this much better. */
const LOYALTY = 1.3

const overlaps = (a: Box, b: Box) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

const holds = (box: Box, size: typeof LEAST) =>
  widthOf(box) >= size.width && heightOf(box) >= size.height

/** The largest boxes within `area` that touch no obstacle. They may overlap each other. */
function freeBoxes(area: Box, obstacles: Box[], least: typeof LEAST): Box[] {
  if (!holds(area, least)) return []
  const hit = obstacles.find((each) => overlaps(each, area))
  if (!hit) return [area]
  return [
    { ...area, left: hit.right },
    { ...area, right: hit.left },
    { ...area, bottom: hit.top },
    { ...area, top: hit.bottom },
  ].flatMap((side) => freeBoxes(side, obstacles, least))
}

interface Scene {
  area: Box
  /** Never covered. */
  essential: Box[]
  /** Covered only if the talk would otherwise be cramped. */
  preferred: Box[]
  largest: { width: number; height: number }
  current?: Box | null
}

/** Null if there is no room at all. */
export function placePanel({ area, essential, preferred, largest, current }: Scene): Box | null {
  const comfortable = freeBoxes(area, [...essential, ...preferred], COMFORTABLE)
  const free = comfortable.length > 0 ? comfortable : freeBoxes(area, essential, LEAST)

  function trimmed(box: Box): Box {
    const bottom = Math.min(box.bottom, box.top + largest.height)
    const width = Math.min(widthOf(box), largest.width)
    const isAtLeft = box.left === area.left && box.right !== area.right
    const left = isAtLeft ? box.left : box.right - width
    return { left, top: box.top, right: left + width, bottom }
  }

  function worth(box: Box) {
    const isSameCorner = box.left === current?.left && box.top === current.top
    return widthOf(box) * heightOf(box) * (isSameCorner ? LOYALTY : 1)
  }

  return free
    .map(trimmed)
    .reduce<Box | null>((best, box) => (best && worth(best) >= worth(box) ? best : box), null)
}
