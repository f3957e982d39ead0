import { onBeforeUnmount, reactive, ref, shallowRef, watch } from 'vue'
import { ApiError } from '@/shared/api/http'
import type { Snapshot } from '@/shared/api/types'
import { useSession } from '@/shared/session'
import { useNotice } from '@/shared/ui/notice'
import { LINGER_MS } from '@/game-kit/table/forced-move'
import { provideTableSession } from '@/game-kit/table/session'
import { replayLesson } from '../api'
import type { Action, View } from '../types'
import { takeOverLessonTable } from './lesson-table'
import { useProgress } from './progress'
import type { Lesson } from './script'
import { useOwnLesson } from './useOwnLesson'

const RETRY_MS = 3000

/** Provides the lesson's `TableSession`. The server stores nothing, and needs no sign-in. */
export function useLesson(lesson: Lesson) {
  const progress = useProgress(lesson.name)
  const session = useSession()
  const notice = useNotice()
  const snapshot = shallowRef<Snapshot<View> | null>(null)
  /** Why the lesson has not opened yet. */
  const failure = shallowRef<unknown>(null)
  const isBusy = ref(false)
  let timer: ReturnType<typeof setTimeout> | undefined
  /** Rises on starting again or leaving, so that a late reply is dropped. */
  let attempt = 0

  /** The server does not know who is learning. */
  function withOwnName(shown: Snapshot<View>): Snapshot<View> {
    const username = session.name || session.suggestedName
    const seats = shown.seats.map((seat, index) =>
      index === shown.seat && seat.user ? { ...seat, user: { ...seat.user, username } } : seat,
    )
    return { ...shown, seats }
  }

  function showInTurn([next, ...later]: Snapshot<View>[]) {
    if (!next) return
    snapshot.value = withOwnName(next)
    timer = setTimeout(() => showInTurn(later), LINGER_MS[next.pace])
  }

  function close() {
    attempt++
    clearTimeout(timer)
    snapshot.value = null
    isBusy.value = false
  }

  async function open() {
    const own = attempt
    try {
      await takeOverLessonTable(lesson)
      const snapshots = await replayLesson(lesson.name, progress.movesMade)
      if (own !== attempt) return
      failure.value = null
      showInTurn(snapshots.slice(-1))
    } catch (error) {
      if (own !== attempt) return
      const isFinal = error instanceof ApiError && error.isFinal
      // The stored moves may be those of another release's lesson.
      if (isFinal && progress.movesMade.length !== 0) return restart()
      failure.value = error
      if (!isFinal) timer = setTimeout(open, RETRY_MS)
    }
  }

  function restart() {
    close()
    progress.forget()
    void open()
  }

  async function send(action: Action) {
    if (isBusy.value) return false
    const [own, moves] = [attempt, [...progress.movesMade, action]]
    isBusy.value = true
    const snapshots = await replayLesson(lesson.name, moves).finally(() => (isBusy.value = false))
    if (own !== attempt) return false
    progress.movesMade = moves
    clearTimeout(timer)
    showInTurn(snapshots)
    return true
  }

  const actQuietly = (action: Action) => send(action).catch(() => false)
  const nothing = () => Promise.resolve(undefined)

  provideTableSession(
    reactive({
      snapshot,
      isBusy,
      isOwner: true,
      interruption: null,
      act: (action: Action) => notice.attempt(() => send(action)),
      actQuietly,
      // Every move is the learner's to make, even one that leaves no choice.
      actAutomatically: nothing,
      command: nothing,
      advice: nothing,
    }),
  )
  const { noteStudied } = useOwnLesson()
  watch(
    () => progress.place,
    () => noteStudied(lesson),
  )
  onBeforeUnmount(close)
  void open()

  return { snapshot, failure, restart }
}
