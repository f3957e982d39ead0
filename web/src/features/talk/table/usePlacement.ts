import { useMutationObserver } from '@vueuse/core'
import { computed, onBeforeUnmount, onMounted, shallowRef, watch, type Ref } from 'vue'
import { useVisibleArea } from '../visible-area'
import { heightOf, LEAST, placePanel, widthOf, type Box } from './placement'

const MARGIN_PX = 4
/** A raised card stands this far above its hand. */
const HEADROOM_REM = 0.875
const LARGEST_REM = { width: 28, height: 36 }
/** A keyboard that resizes the page can leave less than any board is made for. */
const SMALLEST_BOARD = { upright: { width: 300, height: 500 }, wide: { width: 568, height: 300 } }
const SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5]

const findTable = () => document.querySelector<HTMLElement>('main[data-step]')

/** The marked parts of the page, as they would lie if `table` were not transformed. */
function markedBoxes(mark: string, table: HTMLElement | null): Box[] {
  const origin = table?.getBoundingClientRect() ?? { left: 0, top: 0, width: 1 }
  const scale = table ? origin.width / table.offsetWidth : 1
  return [...document.querySelectorAll(`[data-keep-clear="${mark}"]`)]
    .filter((each) => getComputedStyle(each).visibility === 'visible')
    .map((each) => each.getBoundingClientRect())
    .filter((box) => box.width > 0 && box.height > 0)
    .map(({ left, top, right, bottom }) => ({
      left: (left - origin.left) / scale,
      top: (top - origin.top) / scale,
      right: (right - origin.left) / scale,
      bottom: (bottom - origin.top) / scale,
    }))
}

function setSize(table: HTMLElement): { width: number; height: number } {
  const { clientWidth, clientHeight } = document.documentElement
  const smallest = SMALLEST_BOARD[clientWidth > clientHeight ? 'wide' : 'upright']
  const width = Math.max(clientWidth, smallest.width)
  const height = Math.max(clientHeight, smallest.height)
  Object.assign(table.style, { width: `${width}px`, height: `${height}px`, transformOrigin: '0 0' })
  return { width, height }
}

/**
 * Finds the talk a place that is clear of everything marked `data-keep-clear`. A phone's keyboard
 * would hide the hand, so the table rises to stand on it, and shrinks if that leaves no room.
 */
export function usePlacement(panel: Readonly<Ref<HTMLElement | null>>) {
  const visible = useVisibleArea()
  const box = shallowRef<Box | null>(null)

  /** What a notch takes. Only a style sheet can know it, so the panel's own passes it on. */
  const safeInset = (side: string) =>
    (panel.value && parseFloat(getComputedStyle(panel.value).getPropertyValue(`--safe-${side}`))) ||
    0

  function place() {
    const { top, width, height } = visible.value
    const table = findTable()
    const size = table ? setSize(table) : { width, height }
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize)
    const essential = markedBoxes('', table)
    const preferred = markedBoxes('if-room', table)
    const area = {
      left: MARGIN_PX + safeInset('left'),
      top: Math.max(top, safeInset('top')) + MARGIN_PX,
      right: width - MARGIN_PX - safeInset('right'),
      bottom: top + height - MARGIN_PX,
    }
    const largest = { width: LARGEST_REM.width * rem, height: LARGEST_REM.height * rem }

    for (const step of SCALES) {
      const scale = (step * width) / size.width
      const x = (width - size.width * scale) / 2
      const y = table ? top + height - size.height * scale : 0
      const onScreen = (each: Box): Box => ({
        left: x + each.left * scale - MARGIN_PX,
        top: y + (each.top - HEADROOM_REM * rem) * scale,
        right: x + each.right * scale + MARGIN_PX,
        bottom: y + each.bottom * scale,
      })
      const isStill = scale === 1 && y === 0
      if (table) table.style.transform = isStill ? '' : `translate(${x}px, ${y}px) scale(${scale})`
      const obstacles = essential.map(onScreen)
      const found = placePanel({
        area,
        essential: obstacles,
        preferred: preferred.map(onScreen),
        largest,
        current: box.value,
      })
      const isAllInSight = obstacles.every((each) => each.top + HEADROOM_REM * rem >= top)
      if (found && isAllInSight) return void (box.value = found)
    }
    box.value = { ...area, bottom: area.top + LEAST.height }
  }

  onMounted(place)
  watch(visible, place)
  // It is told before the page is painted, so new buttons are not covered even for a frame.
  useMutationObserver(
    document.body,
    (changes) => changes.some(({ target }) => !isInPanel(target)) && place(),
    { subtree: true, childList: true },
  )
  onBeforeUnmount(() => findTable()?.removeAttribute('style'))

  return computed(() => {
    if (!box.value) return null
    const { left, top } = box.value
    return { left, top, width: widthOf(box.value), height: heightOf(box.value) }
  })
}

export const isInPanel = (node: EventTarget | null) =>
  node instanceof Element && !!node.closest('[data-talk-panel]')
