interface Size {
  width: number
  height: number
}

const LARGEST_CELL_PX = 210
const TALLEST = 1.3
/** Words read better on a wide card, and pictures on an upright one. */
const WIDEST = { words: 1.6, pictures: 1.05 }

/** The card ids in reading order, with the board's long side along the screen's. */
export function arrange(cols: number, rows: number, isPortrait: boolean) {
  const isTurned = isPortrait ? cols > rows : cols < rows
  const columns = isTurned ? rows : cols
  // Turned as a whole, so that neighbours stay neighbours.
  const order = Array.from({ length: cols * rows }, (_, place) =>
    isTurned ? (place % columns) * cols + Math.floor(place / columns) : place,
  )
  return { columns, rows: order.length / columns, order }
}

export function cellSize(columns: number, rows: number, room: Size, hasWords: boolean): Size {
  const width = Math.min(room.width / columns, LARGEST_CELL_PX)
  const height = Math.min(room.height / rows, LARGEST_CELL_PX)
  return {
    width: Math.floor(Math.min(width, height * WIDEST[hasWords ? 'words' : 'pictures'])),
    height: Math.floor(Math.min(height, width * TALLEST)),
  }
}

/** Where an arrow key, Home or End leads from `place`. The edges stop it. */
export function placeAfter(key: string, place: number, columns: number, count: number) {
  const first = place - (place % columns)
  const last = first + columns - 1
  return {
    ArrowLeft: Math.max(first, place - 1),
    ArrowRight: Math.min(last, place + 1),
    ArrowUp: place < columns ? place : place - columns,
    ArrowDown: place + columns < count ? place + columns : place,
    Home: first,
    End: last,
  }[key]
}
