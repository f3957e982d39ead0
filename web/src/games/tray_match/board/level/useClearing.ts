import { computed, shallowRef, watch } from 'vue'
import { gather, idsIn, takenBetween, type Held, type Position } from '../position'

/** The last tile's flight and the start of the burst; then the whole burst. See StageTile.vue. */
const HOLD_MS = 440
const BURST_MS = 700

export interface Slotted extends Held {
  slot: number
  isClearing: boolean
}

/**
 * The tray as it is drawn. A match has left the position at once, but its tiles stay to burst, and
 * their neighbours keep aside for them until then, or until the tray next changes.
 */
export function useClearing(position: () => Position, isStill: () => boolean) {
  const clearing = shallowRef<Slotted[]>([])
  const heldOpen = shallowRef<Held[] | null>(null)

  watch(position, (now, before) => {
    const remaining = idsIn(now)
    const taken = takenBetween(before, now)
    const gathered = taken.reduce(gather, before.tray)
    const cleared = gathered.filter(({ id }) => !remaining.has(id))
    const isSame = `${now.tray.map(({ id }) => id)}` === `${before.tray.map(({ id }) => id)}`
    if (taken.length > 0 || !isSame) heldOpen.value = null
    // An undo may bring back a tile that is still bursting.
    clearing.value = clearing.value.filter(({ id }) => !remaining.has(id))
    const isLeap = taken.length > now.capacity
    if (cleared.length === 0 || isLeap || isStill()) return

    const knownFace = cleared.find(({ face }) => face !== null)?.face ?? null
    const burst = cleared.map((held) => ({
      id: held.id,
      face: held.face ?? knownFace,
      slot: Math.min(gathered.indexOf(held), now.capacity - 1),
      isClearing: true,
    }))
    clearing.value = [...clearing.value, ...burst]
    if (gathered.length <= now.capacity) heldOpen.value = gathered
    setTimeout(() => heldOpen.value === gathered && (heldOpen.value = null), HOLD_MS)
    setTimeout(() => (clearing.value = clearing.value.filter((t) => !burst.includes(t))), BURST_MS)
  })

  return computed((): Slotted[] => [
    ...position().tray.map(({ id, face }, index) => {
      const open = heldOpen.value?.findIndex((held) => held.id === id) ?? -1
      return { id, face, slot: open < 0 ? index : open, isClearing: false }
    }),
    ...clearing.value,
  ])
}
