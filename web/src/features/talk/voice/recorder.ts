import { useEventListener } from '@vueuse/core'
import { onScopeDispose, reactive, ref } from 'vue'
import { obstacleToRecording, record, type Recording } from './microphone'
import { stopPlaying } from './player'

const FEWEST_SECONDS = 0.6
/** A microphone that takes longer than this to open was waiting for the person's permission. */
const PROMPT_MS = 1500
const LEVELS_SHOWN = 24

const ADVICE_FOR_ERROR: Partial<Record<string, string>> = {
  NotAllowedError: 'talk.voice.denied',
  SecurityError: 'talk.voice.denied',
  NotFoundError: 'talk.voice.missing',
  NotReadableError: 'talk.voice.busy',
}

/** Records one clip at a time, either while a finger is held down or between two taps. */
export function useRecorder(send: (clip: Blob, seconds: number) => void) {
  const mode = ref<'held' | 'handsFree' | null>(null)
  const seconds = ref(0)
  const levels = ref<number[]>([])
  /** The key of a sentence about the last try. */
  const advice = ref<string | null>(null)
  let recording: Recording | null = null
  let attempts = 0

  function showProgress(recorded: number, level: number) {
    seconds.value = recorded
    levels.value = [...levels.value.slice(1), level]
  }

  async function start(how: 'held' | 'handsFree') {
    if (mode.value || (advice.value = obstacleToRecording())) return
    const [attempt, began] = [++attempts, Date.now()]
    stopPlaying()
    mode.value = how
    seconds.value = 0
    levels.value = Array<number>(LEVELS_SHOWN).fill(0)
    try {
      const opened = await record(showProgress)
      if (attempt === attempts && mode.value) return void (recording = opened)
      opened.discard()
      if (attempt === attempts && Date.now() - began > PROMPT_MS) advice.value = 'talk.voice.ready'
    } catch (error) {
      if (attempt !== attempts) return
      mode.value = null
      advice.value = ADVICE_FOR_ERROR[(error as Error).name] ?? 'talk.voice.failed'
    }
  }

  function cancel() {
    recording?.discard()
    mode.value = recording = null
  }

  async function finish() {
    if (!mode.value) return
    const [finished, length] = [recording, seconds.value]
    if (!finished || length < FEWEST_SECONDS) {
      advice.value = mode.value === 'held' ? 'talk.voice.keepHolding' : 'talk.voice.tooShort'
      return cancel()
    }
    mode.value = recording = null
    try {
      send(await finished.finish(), length)
    } catch {
      advice.value = 'talk.voice.failed'
    }
  }

  /** The system has taken the finger or the page away. What was said waits for Send or Cancel. */
  function interrupt() {
    if (!mode.value) return
    if (!recording || seconds.value < FEWEST_SECONDS) return cancel()
    mode.value = 'handsFree'
    if (document.hidden) recording.stop()
  }

  useEventListener(document, 'visibilitychange', () => document.hidden && interrupt())
  onScopeDispose(cancel)

  return reactive({ mode, seconds, levels, advice, start, finish, cancel, interrupt })
}

export type Recorder = ReturnType<typeof useRecorder>
