import { nextTick, watch, type Ref } from 'vue'
import { TIMING } from '@/shared/platform/move-animation'
import { prefersReducedMotion } from '@/shared/platform/preferences'
import type { Drag } from './useCardDrag'

/** Slides each card to its new place. `TransitionGroup` cannot follow one to another stack. */
export function useSlides(rack: Ref<HTMLElement | null>, stacks: () => unknown) {
  let origins: Map<number, { x: number; y: number }> | undefined

  const measure = () =>
    Array.from(rack.value?.querySelectorAll<HTMLElement>('[data-held]') ?? [], (element) => {
      const { left, right, top } = element.getBoundingClientRect()
      return { element, id: Number(element.dataset.held), x: (left + right) / 2, y: top }
    })

  function prepare() {
    if (origins || prefersReducedMotion.value) return
    origins = new Map(measure().map((card) => [card.id, card]))
    void nextTick(play)
  }

  function play() {
    for (const { element, id, x, y } of measure()) {
      const from = origins?.get(id)
      if (!from || (from.x === x && from.y === y)) continue
      const transform = `translate(${from.x - x}px, ${from.y - y}px)`
      element.animate([{ transform }, { transform: 'none' }], TIMING)
    }
    origins = undefined
  }

  watch(stacks, prepare)

  /** A dropped card starts from where it was let go, even if it only goes back. */
  return function slideFrom(drop: Drag) {
    prepare()
    origins?.set(drop.id, drop)
  }
}
