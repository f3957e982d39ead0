import { ref, watch } from 'vue'
import { i18n } from '@/shared/i18n'
import { useSoundCues } from '@/game-kit/useSoundCues'
import type { View } from '../types'
import { describePick, pickBetween, powerUpBetween } from './narration'
import { isFull, type Position } from './position'

/** Tells each move as it is shown, with a sentence for screen readers and a sound. */
export function useCommentary(view: () => View, position: () => Position) {
  const { sound, buzz } = useSoundCues()
  const sentence = ref('')

  watch(position, (now, before) => {
    const pick = pickBetween(before, now)
    if (!pick) return
    sentence.value = describePick(before, now) ?? ''
    sound(pick.isMatch ? 'claim' : isFull(now) ? 'miss' : 'card')
    if (now.tray.length >= now.capacity - 1) buzz()
  })

  watch(view, (now, before) => {
    const powerUp = powerUpBetween(before, now)
    if (powerUp) {
      sentence.value = i18n.global.t(`tray_match.told.${powerUp}`)
      sound('turn')
    }
    if (now.result?.won && !before.result) sound('win')
  })

  return sentence
}
