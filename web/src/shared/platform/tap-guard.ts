/**
 * Keeps the second tap of a double tap from counting, everywhere in the app. For a moment after a
 * tap, a clear shield covers that spot and the control under it. The shield stays while the tap's
 * request is unanswered, and returns when the control under the spot appears or changes.
 *
 * Taps that are meant to repeat go inside an element with `data-fast-taps`. A part of it can opt
 * out with `data-fast-taps="false"`.
 */
import type { PiniaPlugin } from 'pinia'
import { followMovedControl, noteTouched } from './moved-control'

const AFTER_TAP_MS = 500
const AFTER_CHANGE_MS = 400
/** A touch's click is aimed only once the finger has lifted. */
const AFTER_LIFT_MS = 50
/** What appears later than this after a tap or its reply is no longer that tap's doing. */
const WATCHED_MS = 5000
/** On a board, asking for each frame would take its animations from the compositor to this thread. */
const FAST_LOOK_MS = 150
/** Under the 40 px between the middles of two neighbouring controls. */
const RADIUS_PX = 32

const CONTROLS = 'button, a[href], label, input, textarea, [role=button]'
const BACKDROP = '.van-overlay'
const FAST = '[data-fast-taps], .text-input'

interface Tap {
  x: number
  y: number
  fastArea: Element | null
  /** What is under the spot now, and what it says. */
  control: Element | null
  meaning: string
  /** What was tapped, and how many of the requests that it made are unanswered. */
  tapped: Element | null
  requests: number
  shieldedUntil: number
  watchedUntil: number
  lookedAt: number
}

const shield = document.createElement('div')
const spotCover = shield.appendChild(document.createElement('div'))
const controlCover = shield.appendChild(document.createElement('div'))

let last: Tap | null = null
/** The tap whose click is being handled. */
let handled: Tap | null = null
let isShieldPressed = false
let frame = 0
let nextLook: ReturnType<typeof setTimeout> | undefined

const controlAt = (element?: Element) => element?.closest(`${CONTROLS}, ${BACKDROP}`) ?? null

function fastAreaAt(element: Element) {
  const area = element.closest(FAST)
  return area?.getAttribute('data-fast-taps') === 'false' ? null : area
}

function meaningOf(control: Element | null) {
  if (!control) return ''
  const isOff = control.matches(':disabled, [aria-busy=true] *')
  return [control.getAttribute('aria-label'), control.textContent, isOff].join()
}

function place(cover: HTMLElement, box?: Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>) {
  const { x = 0, y = 0, width = 0, height = 0 } = box ?? {}
  const size = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }
  Object.assign(cover.style, size)
}

const isShielded = ({ clientX, clientY }: MouseEvent) =>
  !shield.hidden && shield.contains(document.elementFromPoint(clientX, clientY))

const isOnBoard = ({ fastArea, control }: Tap) => !!fastArea && !control

function noticeChange(tap: Tap, now: number) {
  const under = document.elementsFromPoint(tap.x, tap.y).find((each) => !shield.contains(each))
  const control = under && tap.fastArea?.contains(under) ? null : controlAt(under)
  const meaning = meaningOf(control)
  if (control && (control !== tap.control || meaning !== tap.meaning)) {
    tap.shieldedUntil = Math.max(tap.shieldedUntil, now + AFTER_CHANGE_MS)
  }
  Object.assign(tap, { control, meaning, lookedAt: now })
}

/** Runs on every frame, since a sheet slides under the spot with no event to say so. */
function update() {
  cancelAnimationFrame(frame)
  clearTimeout(nextLook)
  if (!last) return
  const now = performance.now()
  if (!isOnBoard(last) || now - last.lookedAt >= FAST_LOOK_MS) noticeChange(last, now)
  if (last.requests > 0) last.watchedUntil = now + WATCHED_MS
  const awaitsReply = last.requests > 0 && !!last.control && last.control === last.tapped
  const isUp = isShieldPressed || awaitsReply || now < last.shieldedUntil
  if (shield.hidden === isUp) shield.hidden = !isUp
  if (isUp) place(controlCover, last.control?.closest(CONTROLS)?.getBoundingClientRect())
  if (!isUp && now >= last.watchedUntil) last = null
  else if (isUp || !isOnBoard(last)) frame = requestAnimationFrame(update)
  else nextLook = setTimeout(update, last.lookedAt + FAST_LOOK_MS - now)
}

function begin(event: MouseEvent) {
  const { clientX: x, clientY: y, target } = event
  if (!(target instanceof Element) || shield.contains(target) || isShielded(event)) return
  const now = performance.now()
  const fastArea = fastAreaAt(target)
  const control = fastArea ? null : controlAt(target)
  last = handled = {
    x,
    y,
    fastArea,
    control,
    meaning: meaningOf(control),
    tapped: control,
    requests: 0,
    shieldedUntil: control ? now + AFTER_TAP_MS : 0,
    watchedUntil: now + WATCHED_MS,
    lookedAt: now,
  }
  setTimeout(() => (handled = null))
  const side = 2 * RADIUS_PX
  place(spotCover, { x: x - RADIUS_PX, y: y - RADIUS_PX, width: side, height: side })
  update()
}

function press(event: PointerEvent) {
  // The page may have changed since the last look, unless this finger is on the same board again.
  const isSameBoard = event.target instanceof Element && last?.fastArea?.contains(event.target)
  if (last && !isSameBoard) noticeChange(last, performance.now())
  update()
  isShieldPressed = isShielded(event)
  if (isShieldPressed) event.stopPropagation()
  const { target, pointerType } = event
  const isTap = pointerType === 'touch' && !isShieldPressed && target instanceof Element
  noteTouched(isTap && !fastAreaAt(target) ? target.closest(CONTROLS) : null)
}

function click(event: MouseEvent) {
  // A click from the keyboard has no `detail`.
  if (event.detail > 0 && !isShielded(event) && !followMovedControl(event)) begin(event)
}

function lift(event: PointerEvent) {
  if (isShieldPressed && last) {
    last.shieldedUntil = Math.max(last.shieldedUntil, performance.now() + AFTER_LIFT_MS)
  } else if (event.target instanceof Element && fastAreaAt(event.target)) {
    // Two thumbs that overlap in time make no clicks.
    begin(event)
  }
  isShieldPressed = false
}

/** Someone who scrolls or types has moved on from their last tap. */
function forget() {
  last = null
  isShieldPressed = false
  shield.hidden = true
}

function cancel(event: PointerEvent) {
  noteTouched(null)
  if (isShieldPressed) lift(event)
  else forget()
}

export function guardTaps(): void {
  shield.className = 'tap-shield'
  shield.hidden = true
  // Or the focus would leave the sheet that the first tap opened.
  shield.addEventListener('mousedown', (event) => event.preventDefault())
  document.body.append(shield)

  addEventListener('pointerdown', press, true)
  addEventListener('pointerup', lift, true)
  addEventListener('click', click, true)
  addEventListener('pointercancel', cancel, true)
  for (const type of ['wheel', 'keydown']) {
    addEventListener(type, forget, { capture: true, passive: true })
  }
}

/** Every request goes through a store's action, so those that a tap starts are its requests. */
export const countTapRequests: PiniaPlugin = ({ store }) => {
  store.$onAction(({ after, onError }) => {
    const tap = handled
    if (!tap) return
    tap.requests++
    const finish = () => void tap.requests--
    after(finish)
    onError(finish)
  }, true)
}
