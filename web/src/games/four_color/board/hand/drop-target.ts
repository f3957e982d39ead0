/** Where a dragged card would land. It measures the rack, whatever size the board has made it. */

import { limitBrokenBy, moved, type Limit, type Place } from './moves'
import type { Stack } from './stacks'
import type { Drag } from './useCardDrag'

/** The share of a stack's width, at each side, that means the gap beside it. */
const EDGE = 0.14

export interface DropTarget {
  place: Place
  limit: Limit | undefined
  /** The line, across a stack or down a gap, at which the card would go in. */
  line: { x: number; y: number; width: number; height: number }
}

const boxOf = (element: Element) => element.getBoundingClientRect()

export const topOf = (rack: HTMLElement) => boxOf(rack).top

/** The width of a stack. */
export const pitchOf = (rack: HTMLElement) => boxOf(rack.querySelector('.stack') ?? rack).width

/** There is none out on the table. */
export function dropTarget(
  rack: HTMLElement,
  stacks: Stack[],
  { id, x, y }: Drag,
): DropTarget | undefined {
  const columns = [...rack.querySelectorAll('.stack')]
  const boxes = columns.map(boxOf)
  const { top, bottom } = boxOf(rack)
  const pitch = pitchOf(rack)
  if (y < top - pitch) return undefined

  const limitAt = (place: Place) => limitBrokenBy(moved(stacks, id, place))
  const edge = limitAt({ gap: 0 }) ? 0 : pitch * EDGE
  const index = boxes.filter(({ right }) => right - edge < x).length
  const [column, box, before] = [columns[index], boxes[index], boxes[index - 1]]

  if (!column || !box || x < box.left + edge) {
    const sides = [before?.right, box?.left].filter((side) => side !== undefined)
    const middle = (Math.min(...sides) + Math.max(...sides)) / 2
    const line = { x: middle, y: top, width: 0, height: bottom - top }
    return { place: { gap: index }, limit: limitAt({ gap: index }), line }
  }

  const others = [...column.querySelectorAll(`[data-held]:not([data-held="${id}"])`)].map(boxOf)
  const depth = others.filter((other) => other.top + other.height / 2 < y).length
  const place = { stack: index, depth }
  const level = others[depth]?.top ?? bottom - pitch * EDGE
  return { place, limit: limitAt(place), line: { x: box.left, y: level, width: pitch, height: 0 } }
}
