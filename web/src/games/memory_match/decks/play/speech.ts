import { defineStore } from 'pinia'
import { speak, voiceForTag } from '@/shared/platform/audio/speech'
import { persisted } from '@/shared/platform/storage'
import { useNotice } from '@/shared/ui/notice'

export const useSpeech = defineStore('memorySpeech', () => {
  const notice = useNotice()
  /** Whether each word is spoken as it is turned. */
  const isOn = persisted('memory.speech', false)

  /** False if this device has no voice for that language. */
  function say(word: string, language: string): boolean {
    const voice = voiceForTag(language)
    if (voice) speak(word, voice)
    return !!voice
  }

  return {
    isOn,
    say,
    sayOrExplain: (word: string, language: string) =>
      say(word, language) || notice.show('decks.speech.noVoiceHere'),
  }
})
