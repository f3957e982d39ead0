import { ref, watch } from 'vue'
import { playSound, vibrate } from '@/shared/platform/audio/sound'
import { useSettings } from '@/shared/settings'
import type { Names, View } from '../types'
import { describeChanges } from './changes'

/** Tells each change as it happens, with a sentence for screen readers and a sound. */
export function useCommentary(view: () => View, names: () => Names, hasWon: () => boolean) {
  const settings = useSettings()
  const sentence = ref('')

  watch(view, (now, before) => {
    const told = describeChanges(before, now, names())
    if (told) sentence.value = told
    const isCalledOn = now.legal_actions.length > 0 && before.legal_actions.length === 0
    const isWin = now.result && !before.result && hasWon()
    if (settings.sound && (told || isWin)) playSound(isWin ? 'win' : 'card')
    if (settings.sound && isCalledOn) playSound('turn')
    if (settings.vibration && isCalledOn) vibrate()
  })

  return sentence
}
