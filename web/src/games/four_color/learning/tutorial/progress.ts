import { persisted } from '@/platform/storage'

/** The table of the lesson in hand. Its position says how far the play has come. */
export const lessonTableId = persisted<string | null>('lessonTable', null)

/** How many of the steps that make no move are done. */
export const talksDone = persisted<number>('lessonTalks', 0)
