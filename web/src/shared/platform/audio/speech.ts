import { shallowRef } from 'vue'
import type { Language } from '@/shared/i18n/languages'
import { bestVoice, voiceOfTag } from './voices'

/** Missing from many embedded browsers. */
const synthesis = window.speechSynthesis as SpeechSynthesis | undefined
const voices = shallowRef(synthesis?.getVoices() ?? [])

// Voices may load late, and old Safari does not say when: it is asked again at each tap.
if (synthesis) {
  const refresh = () => (voices.value = synthesis.getVoices())
  synthesis.onvoiceschanged = refresh
  addEventListener('click', () => voices.value.length > 0 || refresh(), true)
}

export const voiceFor = (language: Language) =>
  bestVoice(voices.value, language, navigator.languages)

/** For words in any language, which `tag` names as in BCP 47. */
export const voiceForTag = (tag: string) => voiceOfTag(voices.value, tag)

export const hush = () => synthesis?.cancel()

/** Speaks once whatever is being said is over. */
export function speakNext(text: string, voice: SpeechSynthesisVoice): void {
  const utterance = new SpeechSynthesisUtterance(text)
  utterance.voice = voice
  // Android goes by the language, and ignores the voice.
  utterance.lang = voice.lang.replace(/_/g, '-')
  synthesis?.speak(utterance)
}

/** Speaks at once, in place of whatever is being said. */
export function speak(text: string, voice: SpeechSynthesisVoice): void {
  hush()
  speakNext(text, voice)
}
