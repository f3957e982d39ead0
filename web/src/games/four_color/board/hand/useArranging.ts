import { computed, nextTick, ref, shallowRef, watch, type Ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { cardName } from '@/shared/cards/card-names'
import { useNotice } from '@/shared/ui/notice'
import { cardNames } from '../../words'
import { dropTarget, pitchOf, topOf, type DropTarget } from './drop-target'
import { moved, placeToward, positionOf, type Direction, type Place } from './moves'
import { cardsIn, heldIn, type Stack } from './stacks'
import { useCardDrag, type Drag } from './useCardDrag'
import { useSlides } from './useSlides'

/** Lets the player move cards about the rack, by dragging or a step at a time. */
export function useArranging(
  rack: Ref<HTMLElement | null>,
  hand: { readonly stacks: Stack[]; readonly isFixed: boolean },
  onArrange: (stacks: Stack[]) => void,
) {
  const { t } = useI18n()
  const notice = useNotice()
  const slideFrom = useSlides(rack, () => hand.stacks)
  const { drag, begin, cancel } = useCardDrag(drop, () => !hand.isFixed)
  /** For screen readers. */
  const announcement = ref('')

  const cardWith = (id?: number) => heldIn(hand.stacks).find((held) => held.id === id)?.card
  const draggedId = computed(() => drag.value?.id)
  const draggedCard = computed(() => cardWith(draggedId.value))
  const aim = shallowRef<{ target: DropTarget | undefined; rackTop: number; pitch: number }>()

  // After the stacks are drawn, since a move at the table may change them in mid-drag.
  watch(
    [drag, () => hand.stacks],
    ([at, stacks]) => {
      const element = rack.value
      aim.value =
        at && element
          ? {
              target: dropTarget(element, stacks, at),
              rackTop: topOf(element),
              pitch: pitchOf(element),
            }
          : undefined
      if (at && !draggedCard.value) cancel()
    },
    { flush: 'post' },
  )

  function drop(at: Drag) {
    const target = rack.value && dropTarget(rack.value, hand.stacks, at)
    if (target && !target.limit) move(at.id, target.place)
    else notice.show(`four_color.arranging.${target?.limit ?? 'neverDiscards'}`)
    slideFrom(at)
  }

  function nudge(id: number, direction: Direction) {
    const place = placeToward(hand.stacks, id, direction)
    if (place) move(id, place)
    else announcement.value = t('four_color.arranging.noFurther')
  }

  function move(id: number, place: Place) {
    const [card, next] = [cardWith(id), moved(hand.stacks, id, place)]
    if (!card) return
    const { stack } = positionOf(next, id)
    announcement.value = t('four_color.arranging.moved', {
      card: cardName(card),
      stack: stack + 1,
      stacks: next.length,
      cards: cardNames(cardsIn(next.slice(stack, stack + 1))),
    })
    // In another stack, the card is another element.
    const hadFocus = document.activeElement?.matches('[data-held]')
    onArrange(next)
    if (hadFocus) void nextTick(() => focus(id))
  }

  function focus(id: number | undefined) {
    rack.value?.querySelector<HTMLElement>(`[data-held="${id}"]`)?.focus({ preventScroll: true })
  }

  return { drag, draggedId, draggedCard, aim, announcement, beginPress: begin, nudge, focus }
}
