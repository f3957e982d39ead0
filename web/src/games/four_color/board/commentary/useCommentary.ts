import { onBeforeUnmount, ref, shallowRef, watch } from 'vue'
import { useSoundCues } from '@/game-kit/useSoundCues'
import type { Sound } from '@/shared/platform/audio/sound'
import { describeMove, describeNextDeal, moveBetween } from './narration'
import { mustAct } from '../turn'
import type { Move, View } from '../../types'

const CALL_SHOWN_MS = 1500
const SOUNDS: Partial<Record<Move['action_type'], Sound>> = {
  play: 'card',
  draw: 'card',
  chi: 'claim',
  peng: 'claim',
  kai: 'claim',
  hu: 'win',
}
const CALLS: readonly Move['action_type'][] = ['chi', 'peng', 'kai', 'hu']

/** Tells each move as it happens: a call at the seat, a sentence for screen readers, a sound. */
export function useCommentary(view: () => View, nameOf: (seat: number) => string) {
  const { sound, buzz } = useSoundCues()
  const sentence = ref('')
  const call = shallowRef<Move | null>(null)
  let timer: ReturnType<typeof setTimeout> | undefined

  function tell(move: Move) {
    const { action_type } = move
    sentence.value = describeMove(move, nameOf, view().house_rules.name)
    const name = SOUNDS[action_type]
    if (name) sound(name)
    if (!CALLS.includes(action_type)) return
    call.value = move
    clearTimeout(timer)
    timer = setTimeout(() => (call.value = null), CALL_SHOWN_MS)
  }

  watch(view, (now, before) => {
    const move = moveBetween(before, now)
    if (move) tell(move)
    const nextDeal = describeNextDeal(before, now, nameOf)
    if (nextDeal) sentence.value = move ? `${sentence.value} ${nextDeal}` : nextDeal
    if (mustAct(now) && !mustAct(before)) {
      sound('turn')
      buzz()
    }
  })
  onBeforeUnmount(() => clearTimeout(timer))

  return { sentence, call }
}
