import { defineStore } from 'pinia'
import { computed } from 'vue'
import { persisted } from '@/shared/platform/storage'
import type { Action } from '../types'
import type { Place } from './script'

/** Earlier releases had no other, so its keys in storage bear no name. */
export const FIRST_LESSON = 'basics'

/** Release 0.1.0 held that lesson at a table on the server, which a browser may still remember. */
export const lessonTableId = persisted<string | null>('lessonTable', null)

function storedProgress(lesson: string) {
  const suffix = lesson === FIRST_LESSON ? '' : `.${lesson}`
  /** The learner's moves, from which the server works out the position. */
  const movesMade = persisted<Action[]>(`lessonMoves${suffix}`, [])
  /** How many of the steps that make no move are done. */
  const talksDone = persisted<number>(`lessonTalksDone${suffix}`, 0)
  const place = computed((): Place => ({ moves: movesMade.value.length, talks: talksDone.value }))
  const isBegun = computed(
    () => talksDone.value > 0 || (lesson === FIRST_LESSON && !!lessonTableId.value),
  )

  function forget() {
    movesMade.value = []
    talksDone.value = 0
  }

  return { movesMade, talksDone, place, isBegun, forget }
}

/** A store for each lesson, so that it outlives the component that first asks for it. */
export const useProgress = (lesson: string) =>
  defineStore(`lesson.${lesson}`, () => storedProgress(lesson))()
