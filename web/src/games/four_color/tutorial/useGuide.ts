import { computed, ref, watch, watchPostEffect, type Ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Card, View } from '../types'
import { cardName } from '@/shared/cards/card-names'
import { cardNames } from '../words'
import { talksDone } from './progress'
import { isSameAction, stepAt, talksAfter } from './script'

const HELD = '[data-test=hand] button'

const cardOf = (held: Element) =>
  held.querySelector<HTMLElement>('[data-card]')?.dataset.card as Card

/** Leads the learner through the board inside `stage`, which knows nothing of lessons. */
export function useGuide(stage: Ref<HTMLElement | null>, view: () => View, isEnded: () => boolean) {
  const { t } = useI18n()
  const step = computed(() => stepAt(view(), talksDone.value, isEnded()))
  /** What is said after a wrong tap. */
  const pointer = ref('')
  watch(
    () => step.value.name,
    () => (pointer.value = ''),
  )

  /** The board offers only the move that is being taught. */
  const narrowedView = computed(() => {
    const { task } = step.value
    const legal_actions = view().legal_actions.filter(
      (action) => task.kind === 'move' && isSameAction(action, task.action),
    )
    return { ...view(), legal_actions }
  })

  const advance = () => (talksDone.value = talksAfter(step.value))

  function answer(choice: Card | number) {
    const { task } = step.value
    if ('answer' in task && choice === task.answer) advance()
    else point(typeof choice === 'number' ? undefined : choice)
  }

  function point(tapped?: Card) {
    const { task, cards = [] } = step.value
    const action = task.kind === 'move' ? task.action.action_type : undefined
    const advice = t(`tutorial.pointers.${action === 'play' ? action : task.kind}`, {
      cards: cardNames(task.kind === 'recognise' ? [task.answer] : cards),
      button: action && t(`four_color.actions.${action}`),
    })
    pointer.value = tapped
      ? t('tutorial.pointers.thatIs', { card: cardName(tapped), advice })
      : advice
  }

  /** Sees each tap before the board does, and lets through only those that the step asks for. */
  function screenTap(event: MouseEvent) {
    const target = event.target as Element
    const held = target.closest(HELD)
    if (!held) return void (target.closest('button') ?? point())
    const { task, cards } = step.value
    const isMeant = cards?.includes(cardOf(held))
    if (isMeant && task.kind === 'move' && task.action.action_type === 'play') {
      pointer.value = ''
      return
    }
    event.stopPropagation()
    if (isMeant && task.kind === 'find') advance()
    else point(cardOf(held))
  }

  // Cards that the learner is to find light up only after a miss.
  watchPostEffect(() => {
    const { task, cards } = step.value
    const lit = task.kind !== 'find' || pointer.value ? cards : undefined
    for (const held of stage.value?.querySelectorAll<HTMLElement>(HELD) ?? []) {
      held.dataset.lit = String(lit?.includes(cardOf(held)) ?? '')
    }
  })

  return { step, narrowedView, pointer, advance, answer, screenTap }
}
