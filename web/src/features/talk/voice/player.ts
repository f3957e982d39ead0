/** Plays one clip at a time. A clip needs the token, so it is fetched whole and played as a blob. */
import { shallowReactive } from 'vue'
import { ApiError } from '@/shared/api/http'
import { errorKey } from '@/shared/i18n'
import { useNotice } from '@/shared/ui/notice'

export const playback = shallowReactive({ key: null as string | null, isLoading: false, at: 0 })

/** Not Web Audio, which an iPhone's silent switch mutes. */
let audio: HTMLAudioElement | undefined
/** Kept, so that if Safari refuses to play after a slow fetch, the next tap plays at once. */
let fetched: { key: string; url: string } | undefined

function createAudio() {
  const element = new Audio()
  element.ontimeupdate = () => (playback.at = element.currentTime)
  element.onended = stopPlaying
  return element
}

export function stopPlaying(): void {
  audio?.pause()
  playback.key = null
}

/** Call it from a tap. */
export async function play(key: string, fetchClip: () => Promise<Blob>): Promise<void> {
  audio ??= createAudio()
  stopPlaying()
  Object.assign(playback, { key, isLoading: true, at: 0 })
  try {
    if (fetched?.key !== key) {
      // Safari lets an element play later if it was loaded during a tap.
      audio.load()
      const clip = await fetchClip()
      if (playback.key !== key) return
      if (fetched) URL.revokeObjectURL(fetched.url)
      fetched = { key, url: URL.createObjectURL(clip) }
    }
    audio.src = fetched.url
    await audio.play()
    playback.isLoading = false
  } catch (error) {
    if (playback.key !== key) return
    stopPlaying()
    useNotice().show(error instanceof ApiError ? errorKey(error) : 'talk.voice.notPlayed')
  }
}
