import { ApiError } from '@/shared/api/http'
import type { Snapshot } from '@/shared/api/types'
import { load } from '@/shared/platform/storage'
import { useSession } from '@/shared/session'
import type { Action, View } from '../types'
import { FIRST_LESSON, lessonTableId, useProgress } from './progress'
import { isSameAction, movesOf, type Lesson } from './script'

/** The size of the hand before each move of the lesson that was held at a table. */
const HELD = [21, 20, 20, 20, 18, 17, 15, 14, 11, 10]

/** The moves that have led to this position. */
export function movesBefore(lesson: Lesson, { hand, legal_actions, result, seat }: View): Action[] {
  const moves = movesOf(lesson).map(({ action }) => action)
  if (result?.winner === seat) return moves
  // The last that fits, since a flip is legal beside the 吃 too.
  const due = moves
    .map((move, n) => HELD[n] === hand.length && legal_actions.some((a) => isSameAction(a, move)))
    .lastIndexOf(true)
  return moves.slice(0, Math.max(due, HELD.filter((held) => held > hand.length).length))
}

/** Carries on from a lesson that was begun at a table, and ends that table. */
export async function takeOverLessonTable(lesson: Lesson): Promise<void> {
  const id = lessonTableId.value
  if (!id || lesson.name !== FIRST_LESSON) return
  const progress = useProgress(lesson.name)
  try {
    await useSession().call(async (routes) => {
      const { view, status } = (await routes.snapshot(id)) as Snapshot<View>
      if (!view) return
      progress.movesMade = movesBefore(lesson, view)
      progress.talksDone = load('lessonTalks', 0)
      if (status !== 'finished') await routes.command(id, 'end')
    })
  } catch (error) {
    // A table that is gone, or belongs to whoever was signed in before, leaves a fresh start.
    if (!(error instanceof ApiError && error.isFinal)) throw error
  }
  lessonTableId.value = null
}
