import { persisted } from '@/shared/platform/storage'
import type { Action } from '../types'

/** The learner's moves, from which the server works out the position. */
export const movesMade = persisted<Action[]>('lessonMoves', [])

/** How many of the steps that make no move are done. */
export const talksDone = persisted<number>('lessonTalksDone', 0)

/** Release 0.1.0 held a lesson at a table on the server, which a browser may still remember. */
export const lessonTableId = persisted<string | null>('lessonTable', null)

export function forgetProgress(): void {
  movesMade.value = []
  talksDone.value = 0
}
