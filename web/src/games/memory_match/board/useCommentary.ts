import { ref, shallowRef, watch } from 'vue'
import { useSoundCues } from '@/game-kit/useSoundCues'
import type { Sound } from '@/shared/platform/audio/sound'
import type { View } from '../types'
import { describeFlip, flipBetween, type Flip, type PlaceOf } from './narration'

const SOUNDS: Record<Flip['outcome'], Sound> = { open: 'card', match: 'claim', mismatch: 'miss' }

const isOnTurn = (view: View) => view.seat === view.current_player_index && !view.result

/** Tells each flip as it happens, with a sentence for screen readers and a sound. */
export function useCommentary(
  view: () => View,
  placeOf: PlaceOf,
  nameOf: (seat: number) => string,
) {
  const { sound, buzz } = useSoundCues()
  const sentence = ref('')
  const latest = shallowRef<Flip | null>(null)

  watch(view, (now, before) => {
    const flip = flipBetween(before, now)
    if (flip) {
      const name = flip.seat === now.seat ? undefined : nameOf(flip.seat)
      sentence.value = describeFlip(flip, now, placeOf, name)
      latest.value = flip
      sound(now.result?.won ? 'win' : SOUNDS[flip.outcome])
    } else if (latest.value?.group.some(({ id }) => now.cards[id]?.face === null)) {
      // Words left behind would give away a card that is face down again.
      sentence.value = ''
      latest.value = null
    }
    if (now.result && !now.result.won && !before.result) sound('miss')
    if (isOnTurn(now) && !isOnTurn(before)) {
      sound('turn')
      buzz()
    }
  })

  return { sentence, latest }
}
