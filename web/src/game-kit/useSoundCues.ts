import { playSound, vibrate, type Sound } from '@/shared/platform/audio/sound'
import { useSettings } from '@/shared/settings'

/** Sounds and vibration, for a player who has them switched on. */
export function useSoundCues() {
  const settings = useSettings()
  return {
    sound: (name: Sound) => settings.sound && playSound(name),
    buzz: () => settings.vibration && vibrate(),
  }
}
