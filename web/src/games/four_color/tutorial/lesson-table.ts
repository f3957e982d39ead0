import { ApiError } from '@/shared/api/http'
import type { Snapshot } from '@/shared/api/types'
import { load } from '@/shared/platform/storage'
import { useSession } from '@/shared/session'
import type { View } from '../types'
import { lessonTableId, movesMade, talksDone } from './progress'
import { movesBefore } from './script'

/** Carries on from a lesson that was begun at a table, and ends that table. */
export async function takeOverLessonTable(): Promise<void> {
  const id = lessonTableId.value
  if (!id) return
  try {
    await useSession().call(async (routes) => {
      const { view, status } = (await routes.snapshot(id)) as Snapshot<View>
      if (!view) return
      movesMade.value = movesBefore(view)
      talksDone.value = load('lessonTalks', 0)
      if (status !== 'finished') await routes.command(id, 'end')
    })
  } catch (error) {
    // A table that is gone, or belongs to whoever was signed in before, leaves a fresh start.
    if (!(error instanceof ApiError && error.isFinal)) throw error
  }
  lessonTableId.value = null
}
