import { useEventListener } from '@vueuse/core'
import { shallowRef } from 'vue'

/** Every browser makes a click of a press that strays less than this. */
const STEADY_PX = 4
/** Less than half a card, and more than an unsteady finger strays. */
const DRAG_PX = 16
/** A press that strays for longer is someone starting to drag, and thinking better of it. */
const TAP_MS = 700
/** The browser's own click comes within this time of the lift. */
const CLICK_MS = 700

export interface Drag {
  id: number
  x: number
  y: number
}

interface Press {
  id: number
  began: PointerEvent
  element: Element
  strayed: number
  isCancelled: boolean
}

/** Tells a drag of a card from a tap on it. Once a press is a drag, it never makes a click. */
export function useCardDrag(onDrop: (drag: Drag) => void, isAllowed: () => boolean) {
  const drag = shallowRef<Drag>()
  let press: Press | undefined
  let ignoresClicksUntil = 0

  function begin(event: PointerEvent, id: number) {
    if (!event.isPrimary || event.button !== 0) return
    cancel()
    const element = event.currentTarget as Element
    press = { id, began: event, element, strayed: 0, isCancelled: false }
  }

  /** The press is still followed to its end, which must not count as a tap. */
  function cancel() {
    if (press) press.isCancelled = true
    drag.value = undefined
  }

  function abandon() {
    cancel()
    press = undefined
  }

  const pressOf = ({ pointerId }: PointerEvent) =>
    press?.began.pointerId === pointerId ? press : undefined

  function follow(event: PointerEvent) {
    const own = pressOf(event)
    if (!own) return
    // A menu can swallow the lift of a mouse button.
    if (event.pointerType === 'mouse' && event.buttons === 0) return abandon()
    const { clientX: x, clientY: y } = event
    own.strayed = Math.max(own.strayed, Math.hypot(x - own.began.clientX, y - own.began.clientY))
    if (own.strayed >= DRAG_PX && !own.isCancelled && isAllowed()) drag.value = { id: own.id, x, y }
  }

  function lift(event: PointerEvent) {
    const [own, dropped] = [pressOf(event), drag.value]
    if (!own) return
    const { began, element, strayed, isCancelled } = own
    abandon()
    if (strayed < STEADY_PX) return
    if (dropped) onDrop(dropped)
    else if (strayed < DRAG_PX && !isCancelled && event.timeStamp - began.timeStamp < TAP_MS) {
      // Browsers differ on whether so shaky a tap is a click, so here it is always exactly one.
      const { clientX, clientY } = began
      element.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1, clientX, clientY }))
    }
    ignoresClicksUntil = event.timeStamp + CLICK_MS
  }

  function screenClick(event: MouseEvent) {
    // A click from the keyboard has no `detail`.
    if (event.detail === 0 || event.timeStamp >= ignoresClicksUntil) return
    event.stopPropagation()
    event.preventDefault()
  }

  const first = { capture: true }
  useEventListener('pointerdown', () => (ignoresClicksUntil = 0), first)
  useEventListener('pointermove', follow, first)
  useEventListener('pointerup', lift, first)
  useEventListener('pointercancel', (event) => pressOf(event) && abandon(), first)
  useEventListener('click', screenClick, first)
  useEventListener('keydown', ({ key }) => key === 'Escape' && cancel(), first)
  useEventListener(['resize', 'blur'], cancel)

  return { drag, begin, cancel }
}
