export interface Room {
  width: number
  height: number
}

/** In card widths. */
export interface Shape {
  height: number
  gap: number
}

/**
 * The widest card, in half pixels, at which groups of these many cards fit a room. Groups stay whole
 * and in order, and each takes a `gap` beside it and below it.
 */
export function widestCard(groups: readonly number[], room: Room, shape: Shape): number {
  const rowHeight = shape.height + shape.gap
  let width = Math.min(room.width / (Math.max(1, ...groups) + shape.gap), room.height / rowHeight)
  width = Math.floor(width * 2) / 2
  while (
    width > 0 &&
    rowsOf(groups, room.width / width, shape.gap) * rowHeight * width > room.height
  ) {
    width -= 0.5
  }
  return width
}

function rowsOf(groups: readonly number[], rowLength: number, gap: number): number {
  let [rows, used] = [1, 0]
  for (const cards of groups) {
    if (used + cards + gap > rowLength) [rows, used] = [rows + 1, 0]
    used += cards + gap
  }
  return rows
}
