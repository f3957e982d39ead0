import { computed, onBeforeUnmount, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { hush, speak, speakNext, voiceFor } from '@/shared/platform/audio/speech'
import { useSettings } from '@/shared/settings'
import { moveBetween } from './narration'
import { callFor } from './spoken'
import { mustAct } from '../turn'
import type { View } from '../../types'

/** Calls each move aloud. A call cuts off the one before it; only "your turn" waits for one. */
export function useSpokenCalls(view: () => View): void {
  const { t } = useI18n()
  const settings = useSettings()
  const voice = computed(() => (settings.spokenCalls ? voiceFor(settings.language) : undefined))
  let hasCalledTurn = false

  watch(view, (now, before) => {
    if (!voice.value) return
    const move = moveBetween(before, now)
    const call = move && callFor(move, now.house_rules.name)
    if (call) {
      speak(call, voice.value)
      hasCalledTurn = false
    }
    if (mustAct(now) && !mustAct(before)) {
      const say = hasCalledTurn ? speak : speakNext
      say(t('four_color.spoken.yourTurn'), voice.value)
      hasCalledTurn = true
    }
  })
  watch(voice, (now) => now ?? hush())

  // iOS lets a page speak only after it has once done so from a tap.
  const unlock = () => voice.value && speakNext('', voice.value)
  addEventListener('click', unlock, { once: true })

  onBeforeUnmount(() => {
    removeEventListener('click', unlock)
    if (voice.value) hush()
  })
}
