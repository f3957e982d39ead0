import { computed, ref, watch, watchPostEffect, type Ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Action, Card, View } from '../types'
import { cardName } from '@/shared/cards/card-names'
import { cardNames, keyUnder } from '../words'
import { useProgress } from './progress'
import { isSameAction, lessonKey, stepAt, talksAfter, type Lesson, type Step } from './script'

const HELD = '[data-test=hand] button'

const cardOf = (held: Element) =>
  held.querySelector<HTMLElement>('[data-card]')?.dataset.card as Card

const isDiscard = (step: Step) => step.kind === 'move' && step.action.action_type === 'play'

/** The board offers only the move that is being taught. A pass has the lesson's own button. */
function isOffered(action: Action, step: Step) {
  if (step.kind === 'try') return action.action_type === 'play'
  return step.kind === 'move' && action.action_type !== 'pass' && isSameAction(action, step.action)
}

/** Leads the learner through the board inside `stage`, which knows nothing of lessons. */
export function useGuide(lesson: Lesson, stage: Ref<HTMLElement | null>, view: () => View) {
  const { t, locale } = useI18n()
  const progress = useProgress(lesson.name)
  const step = computed(() => stepAt(lesson, progress.place, view()))
  /** The last wrong tap of this step. */
  const miss = ref<{ card?: Card } | null>(null)
  watch([() => step.value.name, () => step.value.kind], () => (miss.value = null))

  const narrowedView = computed(() => ({
    ...view(),
    legal_actions: view().legal_actions.filter((action) => isOffered(action, step.value)),
  }))

  /** What is written on the button that makes the step's move. In Chinese, that is one character. */
  const button = computed(() => {
    if (!('action' in step.value)) return ''
    const names = locale.value.startsWith('zh') ? 'glyphs' : 'actions'
    return t(keyUnder(lesson.rules, `${names}.${step.value.action.action_type}`))
  })

  function adviceFor(step: Step) {
    if (step.kind === 'reckon') return t(lessonKey(lesson, `steps.${step.name}.hint`))
    const kind = step.kind === 'try' ? 'find' : isDiscard(step) ? 'play' : step.kind
    const cards = step.kind === 'recognise' ? [step.answer] : (step.cards ?? [])
    return t(`tutorial.pointers.${kind}`, { cards: cardNames(cards), button: button.value })
  }

  /** What is said after a wrong tap. */
  const pointer = computed(() => {
    if (!miss.value) return ''
    const [{ card }, advice] = [miss.value, adviceFor(step.value)]
    return card ? t('tutorial.pointers.thatIs', { card: cardName(card), advice }) : advice
  })

  const point = (card?: Card) => void (miss.value = { card })
  const advance = () => void (progress.talksDone = talksAfter(lesson, step.value))

  function answer(choice: Card | number) {
    if ('answer' in step.value && choice === step.value.answer) advance()
    else point(typeof choice === 'number' ? undefined : choice)
  }

  /** Sees each tap before the board does, and lets through only those that the step asks for. */
  function screenTap(event: MouseEvent) {
    const target = event.target as Element
    const held = target.closest(HELD)
    if (!held) return void (target.closest('button') ?? point())
    const { kind, cards } = step.value
    const isMeant = cards?.includes(cardOf(held))
    if (isMeant && isDiscard(step.value)) return void (miss.value = null)
    if (isMeant && kind === 'try') return advance()
    // It takes two taps to discard, so a second on the card just tried is no mistake.
    const before = lesson.steps[lesson.steps.indexOf(step.value) - 1]
    if (before?.kind === 'try' && before.cards?.includes(cardOf(held))) return
    event.stopPropagation()
    if (isMeant && kind === 'find') advance()
    else point(cardOf(held))
  }

  // Cards that the learner is to find light up only after a miss.
  watchPostEffect(() => {
    const { kind, cards } = step.value
    const lit = kind !== 'find' || miss.value ? cards : undefined
    for (const held of stage.value?.querySelectorAll<HTMLElement>(HELD) ?? []) {
      held.dataset.lit = String(lit?.includes(cardOf(held)) ?? '')
    }
  })

  return { step, narrowedView, button, pointer, advance, answer, screenTap }
}
