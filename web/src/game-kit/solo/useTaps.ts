/** A browser sends a tap's click within this time of the finger lifting. */
const ECHO_MS = 600

/**
 * Listeners that hear every tap on a `button[data-id]`. Two thumbs that overlap in time make no clicks,
 * so fingers are followed one by one, and clicks are left to keyboards and screen readers.
 */
export function useTaps(tap: (id: number) => void) {
  const pressed = new Map<number, number | undefined>()
  let liftedAt = -Infinity

  function idAt({ target }: Event) {
    const id = (target as Element).closest<HTMLElement>('button[data-id]')?.dataset.id
    return id === undefined ? undefined : Number(id)
  }

  return {
    pointerdown(event: PointerEvent) {
      if (event.button === 0) pressed.set(event.pointerId, idAt(event))
    },
    pointerup(event: PointerEvent) {
      const id = pressed.get(event.pointerId)
      pressed.delete(event.pointerId)
      liftedAt = event.timeStamp
      if (id !== undefined && id === idAt(event)) tap(id)
    },
    pointercancel: (event: PointerEvent) => pressed.delete(event.pointerId),
    // Focus would pass to the next piece, and its ring would look like a hint.
    mousedown: (event: MouseEvent) => event.preventDefault(),
    click(event: MouseEvent) {
      const id = idAt(event)
      const isEcho = event.detail > 0 && event.timeStamp - liftedAt < ECHO_MS
      if (id !== undefined && !isEcho) tap(id)
    },
  }
}
