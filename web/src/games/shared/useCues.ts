import { playSound, vibrate, type Sound } from '@/platform/sound'
import { useSettings } from '@/stores/settings'

/** Sounds and vibration, for a player who has them switched on. */
export function useCues() {
  const settings = useSettings()
  return {
    sound: (name: Sound) => settings.sound && playSound(name),
    buzz: () => settings.vibration && vibrate(),
  }
}
